<script lang="ts">
  import type { Table } from '#contract/table.ts';
  import Checkbox from '#renderer/ui/Checkbox.svelte';
  import RadioGroup from '#renderer/ui/RadioGroup.svelte';
  import { MODEL_NAMES } from '../story.ts';
  import type { TableLab } from '../table-lab.svelte.ts';

  let { lab }: { lab: TableLab } = $props();

  function setLoss(loss: Table['loss']): void {
    const { choice, pinned } = lab.state;
    // A regression and a classifier have no scores in common.
    const isOtherKind = (loss === 'squared') !== (lab.state.loss === 'squared');
    lab.change({
      loss,
      choice: isOtherKind ? { ...choice, measure: 'loss' } : choice,
      pinned: isOtherKind ? null : pinned,
    });
  }
</script>

{#if lab.outline?.classes}
  <RadioGroup
    label="Fit the two classes by"
    layout="list"
    options={MODEL_NAMES}
    value={lab.state.loss}
    onchange={setLoss}
  />
{:else}
  <p>
    {MODEL_NAMES.squared}.
    <span class="muted">A target with two classes can also be fitted by a classifier.</span>
  </p>
{/if}
<Checkbox
  label="Standardise the columns"
  note="Gives every column the same spread before the penalty sees its weight, so that units do not matter."
  checked={lab.state.standardise}
  onchange={(standardise) => lab.change({ standardise })}
/>
