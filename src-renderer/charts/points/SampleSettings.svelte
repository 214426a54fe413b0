<!-- @component Where the points come from. Changing any of it draws them afresh. -->
<script lang="ts">
  import { MOST_NOISE, MOST_POINTS, OPENING_SOURCE, type SampledSource } from '#contract/curve.ts';
  import { session } from '#renderer/state/session.svelte.ts';
  import NumberField from '#renderer/ui/NumberField.svelte';
  import SeedField from '#renderer/ui/SeedField.svelte';
  import Select from '#renderer/ui/Select.svelte';
  import Slider from '#renderer/ui/Slider.svelte';

  const TRUTH_NAMES: Record<SampledSource['truth'], string> = {
    sine: 'Sine',
    cubic: 'Cubic',
    step: 'Step',
    runge: 'Runge (a sharp peak)',
    line: 'Line',
  };

  const source = $derived(session.experiment.curve.source);

  function redraw(changes: Partial<SampledSource>): void {
    const from = source.kind === 'sampled' ? source : OPENING_SOURCE;
    session.changeLab('curve', { source: { ...from, ...changes }, edited: null });
  }
</script>

{#if source.kind === 'sampled'}
  <Select
    label="True function"
    options={TRUTH_NAMES}
    value={source.truth}
    onchange={(truth) => redraw({ truth })}
  />
  <Slider
    label="Noise"
    value={source.noise}
    min={0}
    max={MOST_NOISE}
    step={0.05}
    text={source.noise.toFixed(2)}
    onchange={(noise) => redraw({ noise })}
  />
  <div class="row">
    <span>Number of points <span class="muted">(1 to {MOST_POINTS})</span></span>
    <NumberField
      label="Number of points"
      value={source.count}
      min={1}
      max={MOST_POINTS}
      isWhole
      onchange={(count) => redraw({ count })}
    />
  </div>
  <SeedField />
{:else}
  <p>
    These points are <b>{source.yName}</b> against <b>{source.xName}</b>, from a table. The model’s x runs
    from 0 to 1 across the plot.
  </p>
  <button onclick={() => redraw({})}>Go back to generated points</button>
{/if}

<style>
  .row {
    justify-content: space-between;
  }
</style>
