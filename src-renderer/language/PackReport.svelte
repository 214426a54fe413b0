<!-- @component What was taken from a language pack, and each text that was not. -->
<script lang="ts">
  import { say, t } from '#contract/text.ts';
  import type { language } from './language.svelte.ts';

  let { report }: { report: NonNullable<typeof language.report> } = $props();

  const MOST_SHOWN = 200;
  const { file, translated, missing, faults, isKept } = $derived(report);
</script>

<div class="stack report" role="status">
  <p>{t('pack.report', { file, translated, missing })}</p>
  {#if !isKept}<p class="warning">{t('pack.notKept')}</p>{/if}
  {#if faults.length > 0}
    <p class="warning">{t('pack.faults', { count: faults.length })}</p>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <ul class="small" tabindex="0">
      {#each faults.slice(0, MOST_SHOWN) as { key, cause }, place (place)}
        <li><code>{key}</code> – {say(cause)}</li>
      {/each}
      {#if faults.length > MOST_SHOWN}<li>…</li>{/if}
    </ul>
  {/if}
</div>

<style>
  .report {
    padding: 0.6rem 0.8rem;
    border-radius: 0.5rem;
    background: var(--sunken);
    overflow-wrap: anywhere;
  }

  ul {
    max-height: 9rem;
    margin: 0;
    padding-left: 1.2rem;
    overflow-y: auto;
  }
</style>
