<script lang="ts">
  import { tableTitle, type Table } from '#contract/table.ts';
  import ExportButtons from '#renderer/study/ExportButtons.svelte';
  import Checkbox from '#renderer/ui/Checkbox.svelte';
  import Control from '#renderer/ui/Control.svelte';
  import Menu from '#renderer/ui/Menu.svelte';
  import NewSampleButton from '#renderer/ui/NewSampleButton.svelte';
  import RadioGroup from '#renderer/ui/RadioGroup.svelte';
  import type { TableLab } from '../table-lab.svelte.ts';
  import ModelSettings from './ModelSettings.svelte';
  import ScenarioControls from './ScenarioControls.svelte';
  import ScenarioList from './ScenarioList.svelte';
  import SendToCurve from './SendToCurve.svelte';

  let { lab }: { lab: TableLab } = $props();

  const VIEWS: Record<Table['view'], string> = { weights: 'Weights', fit: 'Fit', data: 'Data' };
  const UNITS: Record<Table['unit'], string> = {
    standardised: 'Per standard deviation of each column',
    own: 'Per unit of each column',
  };

  const { view, unit, showTruth, isSortedBySize, source } = $derived(lab.state);
  const isGenerated = $derived(source.kind === 'scenario' && source.settings.name !== 'penguins');
  let isSending = $state(false);
</script>

<div class="row line">
  <Control name="scenario"><Menu label="Scenario"><ScenarioList {lab} /></Menu></Control>
  <div class="row controls"><Control name="data"><ScenarioControls {lab} /></Control></div>
  <Control name="new-sample"><NewSampleButton label={isGenerated ? undefined : 'New split'} /></Control>
</div>
<div class="row line">
  <div class="controls">
    <Control name="view">
      <RadioGroup
        label="View"
        options={VIEWS}
        value={view}
        onchange={(chosen) => lab.turnTo({ view: chosen })}
      />
    </Control>
  </div>
  <Control name="model"><Menu label="Model"><ModelSettings {lab} /></Menu></Control>
  <Control name="show">
    <Menu label="Show">
      <RadioGroup
        label="Read the weights"
        layout="list"
        options={UNITS}
        value={unit}
        onchange={(chosen) => lab.turnTo({ unit: chosen, view: 'weights' })}
      />
      {#if lab.hasTruth}
        <Checkbox
          label="The true weights"
          note="The weights that the rows were made with."
          checked={showTruth}
          onchange={(checked) => lab.turnTo({ showTruth: checked, view: 'weights' })}
        />
      {/if}
      <Checkbox
        label="Largest weight first"
        checked={isSortedBySize}
        onchange={(checked) => lab.turnTo({ isSortedBySize: checked, view: 'weights' })}
      />
    </Menu>
  </Control>
  <Control name="export">
    <Menu label="Export">
      <ExportButtons study={lab.study} title={tableTitle(source).replace(/\.\w+$/, '')} />
      <button onclick={() => (isSending = true)}>Send two columns to the Curve lab…</button>
    </Menu>
  </Control>
</div>
{#if isSending && lab.outline}
  <SendToCurve data={lab.data} outline={lab.outline} onclose={() => (isSending = false)} />
{/if}

<style>
  .line {
    flex-wrap: wrap;
    width: 100%;
  }

  .controls {
    flex: 1 1 0;
    gap: 0.2rem 0.7rem;
  }
</style>
