<!-- @component The choices that concern the whole table: its sheet, its header and its target. -->
<script lang="ts">
  import { targetName } from '#contract/table.ts';
  import NumberField from '#renderer/ui/NumberField.svelte';
  import Select from '#renderer/ui/Select.svelte';
  import { optionsByPlace } from '../story.ts';
  import { withHeaderLine, withTarget, type PreviewProps } from './edits.ts';

  let { preview, settings, onchange }: PreviewProps = $props();

  const LAST_HEADER_LINE = 1000;
  const LONGEST_OPTION = 24;

  const { sheets, columns } = $derived(preview);
  const names = $derived(columns.map(({ name }) => name));
  const target = $derived(settings.target ?? targetName(preview) ?? '');
</script>

<div class="row choices compact">
  {#if sheets.length > 1}
    <Select
      label="Sheet"
      options={optionsByPlace(sheets, LONGEST_OPTION)}
      value={String(sheets.indexOf(settings.sheet ?? preview.sheet ?? ''))}
      onchange={(place) => onchange({ sheet: sheets[Number(place)] })}
    />
  {/if}
  <Select
    label="Predict"
    options={optionsByPlace(names, LONGEST_OPTION)}
    value={String(names.indexOf(target))}
    onchange={(place) => onchange(withTarget(settings, names[Number(place)]))}
  />
  <div class="row">
    Names on line
    <NumberField
      label="Names on line"
      width="3.4rem"
      value={settings.headerLine ?? preview.headerLine}
      min={0}
      max={LAST_HEADER_LINE}
      isWhole
      onchange={(line) => onchange(withHeaderLine(settings, line))}
    />
    <span class="muted small">(0 for none)</span>
  </div>
  <div class="row ticks">
    <button onclick={() => onchange({ ...settings, features: undefined, leaveOut: undefined })}>
      Tick the usual
    </button>
    <button onclick={() => onchange({ ...settings, features: [], leaveOut: undefined })}>Tick none</button>
  </div>
</div>

<style>
  .choices {
    flex-wrap: wrap;
    gap: 0.4rem 1.1rem;
  }

  .ticks {
    margin-left: auto;
  }
</style>
