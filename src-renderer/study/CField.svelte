<!-- @component The penalty's strength as a classifier's C, to read and to set. -->
<script lang="ts">
  import { swapLambdaAndC } from '#contract/dial.ts';
  import { t } from '#contract/text.ts';
  import TermLink from '#renderer/lessons/glossary/TermLink.svelte';
  import type { Study } from '#renderer/study/study.svelte.ts';
  import { shortFigure } from '#renderer/ui/format.ts';
  import { parseNumber } from '#renderer/ui/parse-number.ts';
  import { lettersIn } from '#renderer/ui/text-width.ts';
  import TextField from '#renderer/ui/TextField.svelte';

  let { study }: { study: Study } = $props();

  /** Enough to give the C that was typed, and few enough to read in the λ field. */
  const LAMBDA_DIGITS = 5;

  const hint = $derived(t('table.c.hint'));
  const rows = $derived(study.extent?.trainingRows);
  const swap = (value: number): number => swapLambdaAndC(value, study.penalty.l1Ratio, rows ?? NaN);

  function commit(typed: string): string | undefined {
    const parsed = /^(∞|inf(inity)?)$/i.test(typed.trim()) ? { value: Infinity } : parseNumber(typed);
    if ('problem' in parsed) return parsed.problem;
    const lambda = swap(parsed.value);
    if (!(parsed.value > 0 && lambda < Infinity)) return t('table.c.problem');
    study.setLambda(Number(lambda.toPrecision(LAMBDA_DIGITS)));
  }
</script>

<span class="row" data-term="c" title={t('table.c.about')}>
  <span class="symbol"><TermLink term="c" words="C" /></span>
  <TextField
    label={t('table.c')}
    width="5.8rem"
    text={rows ? shortFigure(swap(study.penalty.lambda)) : '–'}
    oncommit={commit}
  />
  <span class="muted hint" style:width="{Math.max(4.4, 0.24 * lettersIn(hint))}rem">{hint}</span>
</span>

<style>
  .symbol {
    color: var(--accent);
    font-size: 1.25rem;
    font-weight: 650;
  }

  .hint {
    white-space: normal;
    font-size: 0.8rem;
    line-height: 1.1;
  }
</style>
