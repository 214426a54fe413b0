<!-- @component Where the points come from. Changing any of it draws them afresh. -->
<script lang="ts">
  import { MOST_NOISE, MOST_POINTS, OPENING_SOURCE, type SampledSource } from '#contract/curve.ts';
  import { t } from '#contract/text.ts';
  import { session } from '#renderer/state/session.svelte.ts';
  import { fixedFigure } from '#renderer/ui/format.ts';
  import NumberField from '#renderer/ui/NumberField.svelte';
  import SeedField from '#renderer/ui/SeedField.svelte';
  import Select from '#renderer/ui/Select.svelte';
  import Slider from '#renderer/ui/Slider.svelte';

  const truths: Record<SampledSource['truth'], string> = $derived({
    sine: t('sample.truth.sine'),
    cubic: t('sample.truth.cubic'),
    step: t('sample.truth.step'),
    runge: t('sample.truth.runge'),
    line: t('sample.truth.line'),
  });
  const source = $derived(session.experiment.curve.source);

  function redraw(changes: Partial<SampledSource>): void {
    const from = source.kind === 'sampled' ? source : OPENING_SOURCE;
    session.changeLab('curve', { source: { ...from, ...changes }, edited: null });
  }
</script>

{#if source.kind === 'sampled'}
  <Select
    label={t('curve.truth')}
    options={truths}
    value={source.truth}
    onchange={(truth) => redraw({ truth })}
  />
  <div data-term="noise">
    <Slider
      label={t('sample.noise')}
      value={source.noise}
      min={0}
      max={MOST_NOISE}
      step={0.05}
      text={fixedFigure(source.noise, 2)}
      onchange={(noise) => redraw({ noise })}
    />
  </div>
  <div class="row">
    <span>{t('sample.count.range', { most: MOST_POINTS })}</span>
    <NumberField
      label={t('sample.count')}
      value={source.count}
      min={1}
      max={MOST_POINTS}
      isWhole
      onchange={(count) => redraw({ count })}
    />
  </div>
  <SeedField />
{:else}
  <p>{t('sample.imported', { xName: source.xName, yName: source.yName })}</p>
  <button onclick={() => redraw({})}>{t('sample.backToGenerated')}</button>
{/if}

<style>
  .row {
    justify-content: space-between;
  }
</style>
