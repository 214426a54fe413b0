<script lang="ts">
  import { STRONGEST_CORRELATION } from '#contract/geometry.ts';
  import Checkbox from '#renderer/ui/Checkbox.svelte';
  import Control from '#renderer/ui/Control.svelte';
  import { shortFigure } from '#renderer/ui/format.ts';
  import Menu from '#renderer/ui/Menu.svelte';
  import RadioGroup from '#renderer/ui/RadioGroup.svelte';
  import Slider from '#renderer/ui/Slider.svelte';
  import type { GeometryLab } from './geometry-lab.svelte.ts';

  let { lab }: { lab: GeometryLab } = $props();

  const { correlation, view, showZeroZones, showTrail } = $derived(lab.state);
</script>

<Control name="correlation">
  <div class="correlation" title="How alike the two features are. Near ±1, the bowl becomes a long valley.">
    <Slider
      label="Correlation"
      value={correlation}
      min={-STRONGEST_CORRELATION}
      max={STRONGEST_CORRELATION}
      step={0.01}
      text={shortFigure(correlation)}
      onchange={(chosen) => lab.change({ correlation: chosen })}
    />
  </div>
</Control>
<Control name="show">
  <Menu label="Show">
    <Checkbox
      label="Zero zones"
      note="Where the best fit must lie, at this budget, for the penalty to make a weight exactly zero."
      checked={showZeroZones}
      onchange={(checked) => lab.change({ showZeroZones: checked, view: 'contours' })}
    />
    <Checkbox
      label="The answer’s trail"
      note="Where the answer goes as λ rises from 0."
      checked={showTrail}
      onchange={(checked) => lab.change({ showTrail: checked, view: 'contours' })}
    />
  </Menu>
</Control>
<Control name="view">
  <div class="view compact">
    <RadioGroup
      label="View"
      options={{ contours: 'Contours', surface: '3D surface' }}
      value={view}
      onchange={(chosen) => lab.turnTo({ view: chosen })}
    />
  </div>
</Control>

<style>
  .correlation {
    --value-width: 2.9rem;
    flex: 0 1 19rem;
    margin-left: 0.3rem;
  }

  .view {
    margin-left: auto;
  }
</style>
