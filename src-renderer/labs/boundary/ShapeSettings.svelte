<!-- @component Where the points come from. Changing any of it draws them afresh. -->
<script lang="ts">
  import {
    FEWEST_SAMPLED,
    MOST_PLANE_NOISE,
    MOST_WRONG_SHARE,
    OPENING_SHAPE,
    SHAPE_NAMES,
    withSource,
    type SampledShape,
  } from '#contract/boundary.ts';
  import { MOST_POINTS } from '#contract/curve.ts';
  import { t } from '#contract/text.ts';
  import { fixedFigure, percent } from '#renderer/ui/format.ts';
  import NumberField from '#renderer/ui/NumberField.svelte';
  import RadioGroup from '#renderer/ui/RadioGroup.svelte';
  import SeedField from '#renderer/ui/SeedField.svelte';
  import Select from '#renderer/ui/Select.svelte';
  import Slider from '#renderer/ui/Slider.svelte';
  import type { BoundaryLab } from './boundary-lab.svelte.ts';

  let { lab }: { lab: BoundaryLab } = $props();

  const NO_POINTS = { x: [], y: [], label: [] };

  const { source } = $derived(lab);
  const shapes = $derived(
    Object.fromEntries(SHAPE_NAMES.map((shape) => [shape, t(`shape.name.${shape}`)])) as Record<
      SampledShape['shape'],
      string
    >,
  );

  function redraw(changes: Partial<SampledShape>): void {
    lab.change(
      withSource(lab.state, { ...(source.kind === 'sampled' ? source : OPENING_SHAPE), ...changes }),
    );
  }
</script>

{#if source.kind === 'sampled'}
  <Select
    label={t('shape.shape')}
    options={shapes}
    value={source.shape}
    onchange={(shape) => redraw({ shape })}
  />
  <div class="row compact">
    <span>{t('shape.classes')}</span>
    <RadioGroup
      label={t('shape.classes')}
      options={{ 2: t('shape.classes.two'), 3: t('shape.classes.three') }}
      value={source.classes === 2 ? '2' : '3'}
      onchange={(classes) => redraw({ classes: Number(classes) })}
    />
  </div>
  <div class="slider" data-term="noise">
    <Slider
      label={t('sample.noise')}
      value={source.noise}
      min={0}
      max={MOST_PLANE_NOISE}
      step={0.01}
      text={fixedFigure(source.noise, 2)}
      onchange={(noise) => redraw({ noise })}
    />
  </div>
  <div class="slider" data-term="label-noise">
    <Slider
      label={t('shape.wrongShare')}
      value={source.wrongShare}
      min={0}
      max={MOST_WRONG_SHARE}
      step={0.01}
      text={percent(source.wrongShare)}
      onchange={(wrongShare) => redraw({ wrongShare })}
    />
  </div>
  <div class="row">
    <span>{t('shape.count.range', { fewest: FEWEST_SAMPLED, most: MOST_POINTS })}</span>
    <NumberField
      label={t('sample.count')}
      value={source.count}
      min={FEWEST_SAMPLED}
      max={MOST_POINTS}
      isWhole
      onchange={(count) => redraw({ count })}
    />
  </div>
  <SeedField />
  <button onclick={() => lab.change({ edited: { training: NO_POINTS, validation: NO_POINTS } })}>
    {t('shape.clear')}
  </button>
{:else}
  <p>{t('shape.imported', { xName: source.xName, yName: source.yName, target: source.targetName })}</p>
  <button onclick={() => redraw({})}>{t('sample.backToGenerated')}</button>
{/if}

<style>
  .row {
    justify-content: space-between;
  }

  .slider {
    --label-width: 7rem;
  }

  p {
    overflow-wrap: anywhere;
  }
</style>
