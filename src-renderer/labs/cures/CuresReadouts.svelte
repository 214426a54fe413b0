<script lang="ts">
  import type { RunView, Verdict } from '#contract/calls/cures.ts';
  import DiagnosisReadout from '#renderer/study/DiagnosisReadout.svelte';
  import ErrorReadouts from '#renderer/study/ErrorReadouts.svelte';
  import { figure } from '#renderer/ui/format.ts';
  import Readout from '#renderer/ui/Readout.svelte';
  import { calmed, LOTTERY_MS } from './calmed.svelte.ts';
  import { stepText } from './cure-text.ts';
  import type { CuresLab } from './cures-lab.svelte.ts';

  let { lab }: { lab: CuresLab } = $props();

  const VERDICTS = {
    untrained: { look: 'unknown', text: 'Untrained' },
    flat: { look: 'underfitting', text: 'Underfitting' },
    underfitting: { look: 'underfitting', text: 'Underfitting' },
    'near-best': { look: 'good', text: 'Near best' },
    overfitting: { look: 'overfitting', text: 'Overfitting' },
    wandering: { look: 'unknown', text: 'Cannot tell' },
    unknown: { look: 'unknown', text: 'Cannot tell' },
  } as const satisfies Record<Verdict, unknown>;

  const view = $derived(lab.view);
  const judged = calmed(() => lab, LOTTERY_MS);

  function reasonFor({ verdict, best, validationError }: RunView): string {
    if (verdict === 'untrained') return 'The weights are still as chance set them.';
    if (verdict === 'flat') return 'It fits the training points about as badly as a flat line, or worse.';
    if (validationError === null) return 'There are no validation points to judge by.';
    if (!best) return 'The points have changed since the network last trained.';
    const lowest = `${figure(best.validationError)} (step ${stepText(best.step)})`;
    if (verdict === 'near-best') return `This run's lowest validation error is ${lowest}.`;
    if (verdict === 'wandering')
      return `The best validation error, ${lowest}, may be luck: training error was much the same.`;
    return verdict === 'overfitting'
      ? `Validation error is above its best, ${lowest}, though training error is lower.`
      : `Validation error is above its best, ${lowest}, and so is training error.`;
  }
</script>

<Readout
  label="Step"
  text={view ? stepText(view.step) : '–'}
  explanation="Each step nudges every weight once"
  width="4.7rem"
/>
<ErrorReadouts fit={view} measure="squared error" noun="point" />
<Readout
  label="Weights exactly zero"
  text={view ? `${view.zeros} of ${view.weights.length}` : '–'}
  explanation="The biases are never penalised, and are not counted"
  width="8.8rem"
/>
<DiagnosisReadout
  {...judged.current ? VERDICTS[judged.current.verdict] : { look: 'unknown', text: '–' }}
  explanation="Judged against the other steps of this run"
  reason={judged.current && reasonFor(judged.current)}
/>
