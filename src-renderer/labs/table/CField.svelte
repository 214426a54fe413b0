<!-- @component The dial's strength as a classifier's C, to read and to set. -->
<script lang="ts">
  import { swapLambdaAndC } from '#contract/dial.ts';
  import TermLink from '#renderer/lessons/glossary/TermLink.svelte';
  import type { Study } from '#renderer/study/study.svelte.ts';
  import { shortFigure } from '#renderer/ui/format.ts';
  import { parseNumber } from '#renderer/ui/parse-number.ts';
  import TextField from '#renderer/ui/TextField.svelte';

  let { study }: { study: Study } = $props();

  /** Enough to give the C that was typed, and few enough to read in the λ field. */
  const LAMBDA_DIGITS = 5;

  const rows = $derived(study.extent?.trainingRows);
  const swap = (value: number): number => swapLambdaAndC(value, study.penalty.l1Ratio, rows ?? NaN);

  function commit(typed: string): string | undefined {
    const parsed = /^(∞|inf(inity)?)$/i.test(typed.trim()) ? { value: Infinity } : parseNumber(typed);
    if ('problem' in parsed) return parsed.problem;
    const lambda = swap(parsed.value);
    if (!(parsed.value > 0 && lambda < Infinity)) return 'Type a number above 0, or inf for no penalty.';
    study.setLambda(Number(lambda.toPrecision(LAMBDA_DIGITS)));
  }
</script>

<span class="row" title="scikit-learn's C = 1 ÷ (training rows × λ × (2 − L1 share))">
  <span class="symbol"><TermLink words="C" /></span>
  <TextField
    label="C value"
    width="5rem"
    text={rows ? shortFigure(swap(study.penalty.lambda)) : '–'}
    oncommit={commit}
  />
  <span class="muted hint">Smaller C<br />is stronger</span>
</span>

<style>
  .symbol {
    color: var(--accent);
    font-size: 1.25rem;
    font-weight: 650;
  }

  .hint {
    font-size: 0.8rem;
    line-height: 1.1;
  }
</style>
