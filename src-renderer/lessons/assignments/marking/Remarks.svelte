<!-- @component What the teacher should know of a hand-in. -->
<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import { say, t } from '#contract/text.ts';
  import type { HandIn } from './collect.ts';

  let { handIn }: { handIn: HandIn } = $props();
</script>

{#each handIn.flags as flag (flag)}
  <p class="flag small">
    <Flag /><span><span class="visually-hidden">{t('marking.flag')}</span> {say(flag)}</span>
  </p>
{/each}
{#each handIn.notes as note (note)}<p class="muted small">{say(note)}</p>{/each}

<style>
  p {
    font-weight: 400;
  }

  .flag {
    position: relative;
    display: flex;
    gap: 0.3rem;
    color: var(--negative);
  }

  .flag :global(svg) {
    margin-top: 0.1em;
  }
</style>
