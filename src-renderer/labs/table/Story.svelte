<!-- @component What the table is, and notes on its fit. It has room for two lines, so that nothing moves when a note comes. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { clipped } from '#contract/clipped.ts';
  import { tableTitle } from '#contract/table.ts';
  import { t } from '#contract/text.ts';
  import { isDiagnosisShown } from '#renderer/study/diagnosis-shown.ts';
  import { describeTable, notesOn } from './story.ts';
  import type { TableLab } from './table-lab.svelte.ts';

  let { lab }: { lab: TableLab } = $props();

  /** They would give a lesson's answers away. */
  const notes = $derived(isDiagnosisShown() ? notesOn(lab.state, lab.outline, lab.fit) : []);
</script>

<div class="story" role="status" aria-label={t('table.about')}>
  {#if notes.length < 2}
    <p>
      <b>{t('language.colon', { name: clipped(tableTitle(lab.source), 24) })}</b>
      {describeTable(lab.state, lab.outline)}
    </p>
  {/if}
  {#if notes.length > 0}
    <div class="row note">
      <Lightbulb />
      <p>
        {#each notes as note (note)}<span>{note}</span>{/each}
      </p>
    </div>
  {/if}
</div>

<style>
  .story {
    flex: none;
    align-content: center;
    min-height: 3rem;
    margin: 0.2rem 0.5rem 0.5rem;
    padding: 0.2rem 0.7rem;
    border-radius: 0.5rem;
    background: var(--page);
    color: var(--muted);
    font-size: 0.92rem;
    line-height: 1.25rem;
  }

  span {
    display: block;
  }

  b {
    color: var(--ink);
    font-weight: 650;
  }

  .note {
    gap: 0.3rem;
    color: var(--accent);
    font-weight: 550;
  }

  /* Here each takes both lines. */
  @container place (max-width: 32rem) {
    .story {
      padding-inline: 0.4rem;
      font-size: 0.85rem;
    }

    .story:has(.note) > p {
      display: none;
    }
  }
</style>
