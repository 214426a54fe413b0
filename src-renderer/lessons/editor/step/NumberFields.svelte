<script lang="ts">
  import { amountOf, quantityOf } from '#contract/lessons/lesson.ts';
  import { toleranceAt } from '#contract/lessons/marking.ts';
  import { METRICS } from '#contract/lessons/metrics.ts';
  import type { Question } from '#contract/lessons/schema.ts';
  import { t } from '#contract/text.ts';
  import Checkbox from '#renderer/ui/Checkbox.svelte';
  import NumberField from '#renderer/ui/NumberField.svelte';
  import Amount from '../fields/Amount.svelte';
  import List from '../fields/List.svelte';
  import Prose from '../fields/Prose.svelte';
  import { draftScope, stepScope } from '../scope.ts';

  let { question }: { question: Question } = $props();

  const { editing } = draftScope();
  const scope = stepScope();
  const { answer = 0, within, slips } = $derived(question);
  const isCount = $derived.by(() => {
    if (typeof answer === 'number') return false;
    const { measure } = scope.step.numbers[answer] ?? quantityOf({ numbers: {} }, answer);
    return METRICS[measure] === 'count';
  });
  const isExact = $derived(isCount && editing.draft.isAssignment);

  const setWithin = (amount: number | undefined): void =>
    editing.set([scope.at('question', 'within'), amount]);

  function usualTolerance(): number {
    const right = amountOf(answer, scope.worked?.before ?? {});
    return isCount || !Number.isFinite(right) ? 0 : Number(toleranceAt(right, question).toPrecision(1));
  }
</script>

<div class="answer">
  <p class="small"><b>{t('editor.answer')}</b></p>
  <Amount path={scope.at('question', 'answer')} label={t('editor.answer')} value={answer} />
  <p class="muted small">
    {t('editor.answer.about')}
    {#if editing.draft.isAssignment && typeof answer === 'string'}{t('editor.answer.own')}{/if}
  </p>
</div>
<div class="row small">
  <Checkbox
    label={t(within === undefined ? 'editor.within' : 'editor.within.amount')}
    note={within === undefined ? t('editor.within.usual', { isExact }) : undefined}
    checked={within !== undefined}
    onchange={(isOn) => setWithin(isOn ? usualTolerance() : undefined)}
  />
  {#if within !== undefined}
    <NumberField label={t('editor.within.amount')} value={within} min={0} max={1e300} onchange={setWithin} />
  {/if}
</div>
<List
  path={scope.at('question', 'slips')}
  items={slips}
  most={8}
  labelOf={(number) => t('editor.slip', { number })}
  addLabel={t('editor.slip.add')}
  fresh={() => ({ answer: 'trainingError', feedback: '' })}
>
  {#snippet item({ value, path, label })}
    <p class="small"><b>{label}</b></p>
    <Amount path={[...path, 'answer']} {label} value={value.answer} />
    <Prose path={[...path, 'feedback']} label={t('editor.option.feedback')} isLabelHidden />
  {/snippet}
</List>

<style>
  .answer {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15rem;
  }

  b {
    font-weight: 600;
  }
</style>
