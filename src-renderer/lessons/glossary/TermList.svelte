<!-- @component Every term, with a box to search them. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { t } from '#contract/text.ts';
  import { searchTerms } from './glossary.ts';
  import { lookUp } from './look-up.svelte.ts';

  let { takesFocus = false }: { takesFocus?: boolean } = $props();

  let typed = $state('');
  const found = $derived(searchTerms(typed));

  /** Waits for the dialog, which places the focus itself as it opens. */
  const focus = (field: HTMLElement): void => void tick().then(() => field.focus());
</script>

<input
  type="text"
  aria-label={t('glossary.search')}
  placeholder={t('glossary.searchHint')}
  autocomplete="off"
  bind:value={typed}
  {@attach takesFocus && focus}
/>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div role="region" aria-label={t('glossary.terms')} tabindex="0">
  {#if found.length > 0}
    <dl>
      {#each found as { id, term, meaning, note } (id)}
        <dt>{term}</dt>
        <dd class="muted">{meaning} {lookUp.areNotesHidden ? '' : note}</dd>
      {/each}
    </dl>
  {:else}
    <p class="muted" role="status">{t('glossary.noMatch')}</p>
  {/if}
</div>

<style>
  div {
    height: min(var(--terms-height, 32rem), 60vh);
    overflow-y: auto;
  }

  dl {
    margin: 0;
  }

  dt {
    font-weight: 650;
  }

  dd {
    margin: 0 0.5rem 0.6rem 0;
  }
</style>
