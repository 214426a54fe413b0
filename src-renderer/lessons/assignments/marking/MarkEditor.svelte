<!-- @component One answer, with the teacher's marks and comment. An empty field leaves the app's own mark. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { LONGEST_COMMENT, type TeacherMark } from '#contract/lessons/sitting.ts';
  import { t } from '#contract/text.ts';
  import { work } from '#renderer/files/work.svelte.ts';
  import { shortFigure } from '#renderer/ui/format.ts';
  import { parseNumber } from '#renderer/ui/parse-number.ts';
  import TextField from '#renderer/ui/TextField.svelte';
  import Findings from './Findings.svelte';
  import { withMark, type Cell } from './gradebook.ts';

  let { cell, name, number, children }: { cell: Cell; name: string; number: number; children: Snippet } =
    $props();

  const { verdict, marks, own, isOutdated } = $derived(cell);
  const most = $derived(verdict.step.marks);

  function keep(changes: Partial<TeacherMark>): undefined {
    work.amend({ marks: withMark(work.parts.marks, { ...own, ...changes }) });
  }

  function commit(typed: string): string | undefined {
    if (typed.trim() === '') return keep({ marks: null });
    const parsed = parseNumber(typed);
    const isInRange = 'value' in parsed && parsed.value >= 0 && parsed.value <= most;
    return isInRange ? keep({ marks: parsed.value }) : t('marking.marksRange', { marks: most });
  }
</script>

<li>
  <div class="answer">
    {@render children()}
    <Findings {verdict} />
    {#if verdict.doubt}<p class="small doubt">{verdict.doubt}</p>{/if}
    {#if isOutdated}<p class="small doubt">{t('marking.outdated')}</p>{/if}
  </div>
  <div class="marks compact">
    <div class="row">
      <TextField
        label={t('marking.marksFor', { name, number })}
        text={marks === null ? '' : shortFigure(marks, 6)}
        width="3.6rem"
        oncommit={commit}
      />
      <span class="muted">{t('marking.outOf', { marks: most })}</span>
      {#if marks === null}<span class="small doubt">{t('marking.toMark')}</span>{/if}
    </div>
    <input
      type="text"
      aria-label={t('marking.commentFor', { name, number })}
      placeholder={t('marking.comment')}
      maxlength={LONGEST_COMMENT}
      autocomplete="off"
      bind:value={() => own.comment, (comment) => keep({ comment })}
    />
  </div>
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 1rem;
    align-items: start;
    padding-block: 0.6rem;
    border-top: 1px solid var(--grid);
  }

  .answer,
  .marks {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
  }

  .answer {
    flex: 3 1 20rem;
  }

  .marks {
    flex: 1 1 14rem;
  }

  .doubt {
    color: var(--negative);
  }
</style>
