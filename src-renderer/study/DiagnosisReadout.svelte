<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleHelp from '@lucide/svelte/icons/circle-help';
  import Minus from '@lucide/svelte/icons/minus';
  import Activity from '@lucide/svelte/icons/activity';
  import type { Diagnosis } from '#contract/calls/study.ts';
  import { t } from '#contract/text.ts';
  import { presenter } from '#renderer/classroom/presenter.svelte.ts';
  import type { QueryStatus } from '#renderer/state/query.svelte.ts';
  import Control from '#renderer/ui/Control.svelte';
  import Readout from '#renderer/ui/Readout.svelte';
  import { explanationOf, reasonFor } from './diagnosis-text.ts';

  const LOOKS = {
    overfitting: { icon: Activity, colour: 'var(--bad)' },
    good: { icon: CircleCheck, colour: 'var(--good)' },
    underfitting: { icon: Minus, colour: 'var(--bad)' },
    unknown: { icon: CircleHelp, colour: 'var(--muted)' },
  };
  const VERDICTS = Object.keys(LOOKS) as (keyof typeof LOOKS)[];

  interface Props {
    status: Pick<QueryStatus, 'problem' | 'isUpdating'>;
    diagnosis: Diagnosis | undefined;
    /** Stands in for a verdict while there is nothing to judge. */
    standIn?: { text: string; reason: string };
  }

  let { status, diagnosis, standIn }: Props = $props();

  const { problem, isUpdating } = $derived(status);
  const verdict = $derived(diagnosis?.verdict ?? (problem ? 'unknown' : undefined));
  const { text, reason } = $derived(
    standIn ?? {
      text: verdict ? t(`diagnosis.verdict.${verdict}`) : '–',
      reason: diagnosis ? reasonFor(diagnosis) : problem,
    },
  );
  const isCovered = $derived(presenter.covers('diagnosis'));
  const { icon: Icon, colour } = $derived(
    LOOKS[isUpdating || isCovered || standIn ? 'unknown' : (verdict ?? 'unknown')],
  );
</script>

<Control name="diagnosis">
  <div class="row diagnosis" aria-busy={isUpdating}>
    <span class="icon" style:color={colour}><Icon /></span>
    <Readout
      label={t('diagnosis.name')}
      term="diagnosis"
      {text}
      explanation={explanationOf(diagnosis)}
      {colour}
      width="8.2rem"
      others={[text, ...VERDICTS.map((one) => t(`diagnosis.verdict.${one}`))]}
    />
    <p class="muted small" hidden={isCovered}>{isUpdating ? t('ui.updating') : reason}</p>
  </div>
</Control>

<style>
  .diagnosis {
    flex: 1 1 25rem;
    min-height: 2.95rem;
    container-type: inline-size;
  }

  .icon {
    display: flex;
    font-size: 1.5rem;
  }

  p {
    max-width: 46rem;
    line-height: 1.1;
  }

  @container (max-width: 32rem) {
    p {
      font-size: 0.8rem;
    }
  }
</style>
