<script lang="ts">
  import { t } from '#contract/text.ts';
  import Dial from '#renderer/dial/Dial.svelte';
  import { LambdaScale } from '#renderer/dial/lambda-scale.ts';
  import Surprises from '#renderer/lessons/surprises/Surprises.svelte';
  import { shortFigure } from '#renderer/ui/format.ts';
  import LabFrame from '#renderer/ui/LabFrame.svelte';
  import Pending from '#renderer/ui/Pending.svelte';
  import SidePanel from '#renderer/ui/SidePanel.svelte';
  import BudgetField from './BudgetField.svelte';
  import ContourPlot from './contours/ContourPlot.svelte';
  import { GeometryLab } from './geometry-lab.svelte.ts';
  import GeometryReadouts from './GeometryReadouts.svelte';
  import GeometryToolbar from './GeometryToolbar.svelte';
  import DescentPanel from './panels/DescentPanel.svelte';
  import OneWeightPanel from './panels/OneWeightPanel.svelte';
  import ShapesPanel from './panels/ShapesPanel.svelte';
  import { WEIGHT_NAMES } from './story.ts';
  import SurfacePlot from './surface/SurfacePlot.svelte';
  import TwoWeights from './TwoWeights.svelte';

  /** The same for every loss, so that the thumb moves only when λ does. */
  const SCALE = new LambdaScale(
    { lambdaMin: 0.001, lambdaMax: 100 },
    { '-3': 1, '-2': 2, '-1': 6, 0: 6, 1: 2 },
  );

  const lab = new GeometryLab();
  const scene = $derived(lab.scene.reply);
  const sighting = $derived(
    scene && {
      setting: JSON.stringify([scene.loss, scene.penalty.l1Ratio]),
      ...scene.penalty,
      weights: scene.weights,
    },
  );
</script>

<LabFrame>
  {#snippet toolbar()}<GeometryToolbar {lab} />{/snippet}
  {#snippet hero()}
    <div class="hero">
      {#if lab.state.view === 'surface'}
        <SurfacePlot {lab} />
      {:else}
        <Pending status={lab.scene}>
          {#if scene}<ContourPlot {lab} {scene} />{/if}
        </Pending>
      {/if}
    </div>
  {/snippet}
  {#snippet upper()}
    {#if scene}<TwoWeights {lab} {scene} />{/if}
  {/snippet}
  {#snippet panel()}
    <SidePanel
      tabs={{
        'one-weight': t('geometry.panel.one-weight'),
        descent: t('geometry.panel.descent'),
        shapes: t('shapes.panel'),
      }}
      selected={lab.state.panel}
      onselect={(panel) => lab.turnTo(panel === 'descent' ? { panel, view: 'contours' } : { panel })}
      onclose={() => lab.turnTo({ panel: null })}
    >
      {#if lab.state.panel === 'descent'}
        <DescentPanel {lab} />
      {:else if lab.state.panel === 'shapes'}
        <ShapesPanel {lab} />
      {:else}
        <OneWeightPanel {lab} />
      {/if}
    </SidePanel>
  {/snippet}
  {#snippet readouts()}<GeometryReadouts {scene} /><Surprises fit={sighting} names={WEIGHT_NAMES} />{/snippet}
  {#snippet dial()}
    <Dial
      dial={lab.dial}
      scale={SCALE}
      objective={scene?.objective}
      endLabel={shortFigure(SCALE.range.lambdaMax)}
      onchange={(dial) => lab.turnDial(dial)}
    >
      {#snippet alternative()}<BudgetField {lab} />{/snippet}
    </Dial>
  {/snippet}
</LabFrame>

<style>
  .hero {
    display: flex;
    flex: 1;
    padding: 0 0.7rem 0.7rem;
    user-select: none;
  }
</style>
