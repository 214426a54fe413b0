<script lang="ts">
  import { LEARNING_RATES, WIDEST_LAYER } from '#contract/cures.ts';
  import { bisectCenter } from 'd3-array';
  import SampleSettings from '#renderer/charts/points/SampleSettings.svelte';
  import Control from '#renderer/ui/Control.svelte';
  import { shortFigure } from '#renderer/ui/format.ts';
  import Menu from '#renderer/ui/Menu.svelte';
  import NewSampleButton from '#renderer/ui/NewSampleButton.svelte';
  import RadioGroup from '#renderer/ui/RadioGroup.svelte';
  import Slider from '#renderer/ui/Slider.svelte';
  import type { CuresLab } from './cures-lab.svelte.ts';
  import CureSettings from './CureSettings.svelte';
  import TrainButtons from './TrainButtons.svelte';

  let { lab }: { lab: CuresLab } = $props();
</script>

<Control name="train"><TrainButtons {lab} /></Control>
<Control name="data"><Menu label="Data"><SampleSettings /></Menu></Control>
{#if lab.source.kind === 'sampled'}<Control name="new-sample"><NewSampleButton /></Control>{/if}
<Control name="cures"><Menu label="Cures"><CureSettings {lab} /></Menu></Control>
<Control name="network">
  <Menu label="Network">
    <div class="stack sliders">
      <RadioGroup
        label="Hidden layers"
        options={{ 1: 'One hidden layer', 2: 'Two hidden layers' }}
        value={lab.layers === 1 ? '1' : '2'}
        onchange={(layers) => lab.change({ layers: Number(layers) })}
      />
      <div>
        <Slider
          label="Units a layer"
          value={lab.width}
          min={1}
          max={WIDEST_LAYER}
          onchange={(width) => lab.change({ width })}
        />
        <p class="muted small">Each unit adds one S-shaped bend. A new shape of network starts untrained.</p>
      </div>
      <div>
        <Slider
          label="Learning rate"
          value={bisectCenter(LEARNING_RATES, lab.settings.learningRate)}
          min={0}
          max={LEARNING_RATES.length - 1}
          text={shortFigure(lab.settings.learningRate)}
          onchange={(index) => lab.set({ learningRate: LEARNING_RATES[index] })}
        />
        <p class="muted small">About how far one step can move a weight. Too far, and training blows up.</p>
      </div>
      {#if lab.source.kind === 'imported'}
        <p class="muted small">
          The network sees y rescaled, as if the plot ran from −2.5 to 2.5. The errors are in the units of y.
        </p>
      {/if}
    </div>
  </Menu>
</Control>

<style>
  .sliders {
    --label-width: 6.5rem;
    --value-width: 2.8rem;
  }
</style>
