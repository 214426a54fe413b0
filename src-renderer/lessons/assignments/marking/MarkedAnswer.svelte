<!-- @component One question of a feedback sheet. -->
<script lang="ts">
  import { t } from '#contract/text.ts';
  import Findings from './Findings.svelte';
  import type { Verdict } from './verdict.ts';

  interface Props {
    verdict: Verdict;
    number: number;
    marks: number | null;
    comment?: string;
  }

  let { verdict, number, marks, comment }: Props = $props();

  const { step, asked, explanation } = $derived(verdict);
</script>

<section>
  <h2 class="row">
    {t('assignment.numbered', { number, title: step.title })}
    <span>{marks === null ? t('marking.toMark') : t('marking.score', { marks, outOf: step.marks })}</span>
  </h2>
  <p class="muted">{asked}</p>
  <Findings {verdict} />
  {#if explanation}<p>
      {#if step.question?.sentences}<b>{t('marking.guide')}</b>{/if}
      {explanation}
    </p>{/if}
  {#if comment}<p><b>{t('marking.teacher')}</b> {comment}</p>{/if}
</section>

<style>
  section {
    display: grid;
    gap: 0.2rem;
    margin-top: 0.7rem;
    break-inside: avoid;
  }

  h2 {
    align-items: baseline;
    justify-content: space-between;
  }

  span {
    flex: none;
  }

  p {
    white-space: pre-line;
  }

  b {
    font-weight: 600;
  }
</style>
