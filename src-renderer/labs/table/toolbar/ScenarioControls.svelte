<!-- @component The controls that belong to the table on screen. -->
<script lang="ts">
  import Settings from '@lucide/svelte/icons/settings-2';
  import { CONTROL_RANGES, openingScenario, type ScenarioSettings } from '#contract/table.ts';
  import Checkbox from '#renderer/ui/Checkbox.svelte';
  import Select from '#renderer/ui/Select.svelte';
  import Slider from '#renderer/ui/Slider.svelte';
  import { importer } from '../import/importer.svelte.ts';
  import type { TableLab } from '../table-lab.svelte.ts';

  let { lab }: { lab: TableLab } = $props();

  const HOUSE_SWITCHES = {
    areaInHectares: 'Hectares',
    typingError: 'Typing error',
    blankCells: 'Blanks',
  } as const;

  const { source } = $derived(lab);

  function set(settings: ScenarioSettings): void {
    lab.change({ source: { kind: 'scenario', settings } });
  }

  /** Another target is another question, perhaps for another kind of model. */
  function restart(settings: ScenarioSettings): void {
    const { view, panel } = lab.state;
    lab.change({ ...openingScenario(settings), view, panel });
  }
</script>

<div class="row small">
  {#if source.kind === 'file'}
    <button onclick={() => importer.reopen(source)}><Settings />Columns and settings…</button>
  {:else}
    {const { settings } = $derived(source)}
    {#if settings.name === 'twins'}
      <Slider
        label="Round ft² to"
        {...CONTROL_RANGES.rounding}
        value={settings.rounding}
        onchange={(rounding) => set({ ...settings, rounding })}
      />
    {:else if settings.name === 'rent'}
      <Slider
        label="Noise"
        {...CONTROL_RANGES.noise}
        value={settings.noise}
        text={settings.noise.toFixed(2)}
        onchange={(noise) => set({ ...settings, noise })}
      />
    {:else if settings.name === 'houses'}
      {#each Object.keys(HOUSE_SWITCHES) as (keyof typeof HOUSE_SWITCHES)[] as key (key)}
        <Checkbox
          label={HOUSE_SWITCHES[key]}
          checked={settings[key]}
          onchange={(checked) => set({ ...settings, [key]: checked })}
        />
      {/each}
    {:else if settings.name === 'height'}
      <Slider
        label="Useless columns"
        {...CONTROL_RANGES.uselessColumns}
        value={settings.uselessColumns}
        onchange={(uselessColumns) => set({ ...settings, uselessColumns })}
      />
    {:else if settings.name === 'classes'}
      <Slider
        label="Gap"
        {...CONTROL_RANGES.separation}
        value={settings.separation}
        onchange={(separation) => set({ ...settings, separation })}
      />
      <Checkbox
        label="Two features"
        checked={settings.featureCount === 2}
        onchange={(checked) => set({ ...settings, featureCount: checked ? 2 : 10 })}
      />
    {:else}
      <Select
        label="Predict"
        options={{ 'body mass': 'body mass', sex: 'sex' }}
        value={settings.target}
        onchange={(target) => restart({ ...settings, target })}
      />
      <Checkbox
        label="Beak only"
        checked={settings.beakOnly}
        onchange={(beakOnly) => set({ ...settings, beakOnly })}
      />
    {/if}
  {/if}
</div>

<style>
  div {
    --value-width: 2rem;
    gap: 0.2rem 0.7rem;
    margin-left: 0.2rem;
    white-space: nowrap;
  }
</style>
