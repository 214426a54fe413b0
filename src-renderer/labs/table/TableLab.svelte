<script lang="ts">
  import WeightBars from '#renderer/charts/WeightBars.svelte';
  import Dial from '#renderer/dial/Dial.svelte';
  import ChoosePanel from '#renderer/study/ChoosePanel.svelte';
  import StudyReadouts from '#renderer/study/StudyReadouts.svelte';
  import LabFrame from '#renderer/ui/LabFrame.svelte';
  import NewSampleButton from '#renderer/ui/NewSampleButton.svelte';
  import { TableLab } from './table-lab.svelte.ts';

  const lab = new TableLab();
  const { study } = lab;
</script>

<LabFrame>
  {#snippet toolbar()}<NewSampleButton />{/snippet}
  {#snippet hero()}
    <WeightBars fit={lab.fit} names={lab.names} largest={0} isStandardised={lab.state.standardise} />
  {/snippet}
  {#snippet upper()}<ChoosePanel {study} />{/snippet}
  {#snippet panel()}{/snippet}
  {#snippet readouts()}<StudyReadouts {study} fit={lab.fit} />{/snippet}
  {#snippet dial()}
    <Dial
      dial={lab.state.dial}
      scale={study.scale}
      objective={lab.fit?.objective}
      onchange={(dial) => lab.change({ dial })}
    />
  {/snippet}
</LabFrame>
