<!-- @component A slider for each weight, over the objective that they make and the solver's. -->
<script lang="ts">
  import type { CurveSubject } from '#contract/calls/curve.ts';
  import { LARGEST_HAND_WEIGHT } from '#contract/challenge/levels.ts';
  import { subjectOf } from '#contract/challenge/setting.ts';
  import { penaltyOf } from '#contract/dial.ts';
  import { t } from '#contract/text.ts';
  import Legend from '#renderer/charts/Legend.svelte';
  import { powerName } from '#renderer/labs/curve/equation.ts';
  import { challenge } from '#renderer/state/challenge.svelte.ts';
  import { Query } from '#renderer/state/query.svelte.ts';
  import { session } from '#renderer/state/session.svelte.ts';
  import { figure, shortFigure } from '#renderer/ui/format.ts';
  import Slider from '#renderer/ui/Slider.svelte';
  import Bar from './Bar.svelte';
  import { game } from './game.svelte.ts';

  let { weights }: { weights: number[] } = $props();

  /** The solver's bar takes this share of the track. */
  const PAR_SHARE = 0.25;

  const fit = new Query('curveFit', () => ({
    subject: subjectOf(session.experiment) as CurveSubject,
    penalty: penaltyOf(game.setting.dial),
    weights,
  }));
  const par = $derived(game.par ?? 1);
  const { loss, total } = $derived(fit.reply?.objective ?? { loss: 0, total: 0 });
  /** Past the end of the track, the two parts keep their proportions. */
  const whole = $derived(Math.max(par / PAR_SHARE, total));
</script>

<div class="sliders">
  {#each weights as weight, place (place)}
    <Slider
      label={t('challenge.hand.weight', { term: powerName(place + 1) })}
      value={weight}
      min={-LARGEST_HAND_WEIGHT}
      max={LARGEST_HAND_WEIGHT}
      step={0.1}
      text={shortFigure(weight)}
      onchange={(moved) => (challenge.weights = weights.with(place, moved))}
    />
  {/each}
</div>
<div class="race">
  <Bar
    name={t('challenge.hand.you')}
    value={total}
    parts={[
      { share: loss / whole, colour: 'training' },
      { share: (total - loss) / whole, colour: 'accent' },
    ]}
  />
  <div class="key">
    <Legend
      entries={[
        { name: t('challenge.hand.loss', { loss: figure(loss) }), colour: 'training', shape: 'square' },
        {
          name: t('challenge.hand.penalty', { penalty: figure(total - loss) }),
          colour: 'accent',
          shape: 'square',
        },
      ]}
    />
  </div>
  <Bar name={t('challenge.hand.solver')} value={par} parts={[{ share: par / whole, colour: 'test' }]} />
</div>

<style>
  .sliders {
    --label-width: 6.3rem;
    --value-width: 2.2rem;
  }

  .key {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }

  .race {
    display: grid;
    gap: 0.25rem;
    font-variant-numeric: tabular-nums;
  }
</style>
