<!-- @component The four readouts above the dial. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleHelp from '@lucide/svelte/icons/circle-help';
  import Minus from '@lucide/svelte/icons/minus';
  import Activity from '@lucide/svelte/icons/activity';
  import type { FitSummary } from '#contract/calls/study.ts';
  import Control from '#renderer/ui/Control.svelte';
  import Readout from '#renderer/ui/Readout.svelte';
  import { reasonFor, VERDICT_NAMES } from './diagnosis-text.ts';
  import ErrorReadouts from './ErrorReadouts.svelte';
  import { measureName } from './measures.ts';
  import type { Study } from './study.svelte.ts';

  let { study, fit }: { study: Study; fit: FitSummary | undefined } = $props();

  const LOOKS = {
    overfitting: { icon: Activity, colour: 'var(--bad)' },
    good: { icon: CircleCheck, colour: 'var(--good)' },
    underfitting: { icon: Minus, colour: 'var(--bad)' },
    unknown: { icon: CircleHelp, colour: 'var(--muted)' },
  };

  const { noun, loss } = $derived(study.setting);
  const { reply: diagnosis, problem, isUpdating } = $derived(study.diagnosis);
  const verdict = $derived(diagnosis?.verdict ?? (problem ? 'unknown' : undefined));
  const { icon: Icon, colour } = $derived(LOOKS[isUpdating ? 'unknown' : (verdict ?? 'unknown')]);
</script>

<ErrorReadouts {fit} measure={measureName('loss', loss).toLowerCase()} {noun} />
<Readout
  label="Weights exactly zero"
  text={fit ? `${fit.zeros} of ${fit.weights.length}` : '–'}
  explanation="The intercept is never penalised, and is not counted"
  width="8.8rem"
/>
<Control name="diagnosis">
  <div class="row diagnosis" aria-busy={isUpdating}>
    <span class="icon" style:color={colour}><Icon /></span>
    <Readout
      label="Diagnosis"
      text={verdict ? VERDICT_NAMES[verdict] : '–'}
      explanation="Judged by the validation error at every other λ"
      {colour}
      width="8.2rem"
    />
    <p class="muted small">{isUpdating ? 'Updating…' : diagnosis ? reasonFor(diagnosis, noun) : problem}</p>
  </div>
</Control>

<style>
  .diagnosis {
    flex: 1 1 22rem;
    height: 2.95rem;
  }

  .icon {
    display: flex;
    font-size: 1.5rem;
  }

  p {
    max-width: 30rem;
    line-height: 1.15;
  }
</style>
