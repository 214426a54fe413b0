<script lang="ts">
  import { HIGHEST_DEGREE, type Curve } from '#contract/curve.ts';
  import SampleSettings from '#renderer/charts/points/SampleSettings.svelte';
  import ExportButtons from '#renderer/study/ExportButtons.svelte';
  import Checkbox from '#renderer/ui/Checkbox.svelte';
  import Control from '#renderer/ui/Control.svelte';
  import Menu from '#renderer/ui/Menu.svelte';
  import NewSampleButton from '#renderer/ui/NewSampleButton.svelte';
  import RadioGroup from '#renderer/ui/RadioGroup.svelte';
  import Slider from '#renderer/ui/Slider.svelte';
  import type { CurveLab } from './curve-lab.svelte.ts';

  let { lab }: { lab: CurveLab } = $props();

  const COMPARISONS: Record<Curve['comparison'], string> = {
    none: 'Nothing',
    unpenalised: 'The unpenalised curve',
    pinned: 'A pinned fit',
    penalties: 'All three penalties at this λ',
  };

  const { source, degree, standardise, showTruth, showResiduals, comparison, pinned } = $derived(lab.state);

  function compare(chosen: Curve['comparison']): void {
    if (chosen === 'pinned' && !pinned) lab.pin();
    else lab.change({ comparison: chosen });
  }
</script>

<Control name="data">
  <Menu label="Data">
    <SampleSettings />
    <Checkbox
      label="Standardise the powers of x"
      note="Gives every power the same spread before the penalty sees its weight."
      checked={standardise}
      onchange={(checked) => lab.change({ standardise: checked })}
    />
    <Control name="export"><ExportButtons study={lab.study} title="Curve" /></Control>
  </Menu>
</Control>
<Control name="degree">
  <div class="degree" title="The highest power of x in the curve">
    <Slider
      label="Degree"
      value={degree}
      min={1}
      max={HIGHEST_DEGREE}
      onchange={(chosen) => lab.change({ degree: chosen })}
    />
  </div>
</Control>
{#if source.kind === 'sampled'}<Control name="new-sample"><NewSampleButton /></Control>{/if}
<Control name="show">
  <Menu label="Show">
    {#if source.kind === 'sampled'}
      <Checkbox
        label="The truth"
        note="The function that the points were drawn from."
        checked={showTruth}
        onchange={(checked) => lab.change({ showTruth: checked })}
      />
    {/if}
    <Checkbox
      label="Residuals"
      note="How far the curve misses each training point."
      checked={showResiduals}
      onchange={(checked) => lab.change({ showResiduals: checked })}
    />
    <RadioGroup
      label="Compare with"
      layout="list"
      options={COMPARISONS}
      value={comparison}
      onchange={compare}
    />
    <button onclick={() => lab.pin()}>Pin the current fit</button>
  </Menu>
</Control>

<style>
  .degree {
    --value-width: 1.4rem;
    margin-inline: 0.4rem 0.2rem;
  }
</style>
