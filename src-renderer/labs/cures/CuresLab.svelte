<script lang="ts">
  import Dial from '#renderer/dial/Dial.svelte';
  import { LambdaScale } from '#renderer/dial/lambda-scale.ts';
  import { session } from '#renderer/state/session.svelte.ts';
  import LabFrame from '#renderer/ui/LabFrame.svelte';
  import SidePanel from '#renderer/ui/SidePanel.svelte';
  import ComparePanel from './ComparePanel.svelte';
  import { CuresLab } from './cures-lab.svelte.ts';
  import CuresPlot from './CuresPlot.svelte';
  import CuresReadouts from './CuresReadouts.svelte';
  import CuresToolbar from './CuresToolbar.svelte';
  import ErrorsPanel from './ErrorsPanel.svelte';
  import NetworkDiagram from './NetworkDiagram.svelte';

  const PANELS = { errors: 'Errors', compare: 'Compare' };
  /** The network's units are the same for any points, so one range suits them all. */
  const SCALE = new LambdaScale({ faint: 1e-6, flat: 1 });

  const lab = new CuresLab();
</script>

<svelte:document onvisibilitychange={() => lab.pause()} />

<LabFrame>
  {#snippet toolbar()}<CuresToolbar {lab} />{/snippet}
  {#snippet hero()}<CuresPlot {lab} />{/snippet}
  {#snippet upper()}<NetworkDiagram {lab} />{/snippet}
  {#snippet panel()}
    <SidePanel
      tabs={PANELS}
      selected={lab.state.panel}
      onselect={(panel) => session.turnTo('cures', { panel })}
    >
      {#if lab.state.panel === 'errors'}<ErrorsPanel {lab} />{:else}<ComparePanel {lab} />{/if}
    </SidePanel>
  {/snippet}
  {#snippet readouts()}<CuresReadouts {lab} />{/snippet}
  {#snippet dial()}
    <Dial
      dial={lab.settings.dial}
      scale={SCALE}
      objective={lab.view?.objective}
      lossName={lab.source.kind === 'sampled' ? 'error' : 'error in rescaled y'}
      onchange={(dial) => lab.set({ dial })}
    />
  {/snippet}
</LabFrame>
