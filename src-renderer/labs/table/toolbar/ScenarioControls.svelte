<!-- @component The controls that belong to the table on screen. -->
<script lang="ts">
  import Settings from '@lucide/svelte/icons/settings-2';
  import { CONTROL_RANGES, openingScenario, type ScenarioSettings } from '#contract/table.ts';
  import { t } from '#contract/text.ts';
  import Checkbox from '#renderer/ui/Checkbox.svelte';
  import { fixedFigure } from '#renderer/ui/format.ts';
  import Select from '#renderer/ui/Select.svelte';
  import Slider from '#renderer/ui/Slider.svelte';
  import { importer } from '../import/importer.svelte.ts';
  import type { TableLab } from '../table-lab.svelte.ts';

  let { lab }: { lab: TableLab } = $props();

  const HOUSE_SWITCHES = ['areaInHectares', 'typingError', 'blankCells'] as const;

  const { source } = $derived(lab);

  function set(settings: ScenarioSettings): void {
    if (source.kind === 'scenario') lab.change({ source: { ...source, settings } });
  }

  /** Another target is another question, perhaps for another kind of model. */
  function restart(settings: ScenarioSettings): void {
    const { view, panel } = lab.state;
    lab.change({ ...openingScenario(settings), view, panel });
  }
</script>

<div class="row small">
  {#if source.kind === 'file'}
    <button onclick={() => importer.reopen(source)}><Settings />{t('table.settings')}</button>
  {:else if source.kind === 'scenario'}
    {const { settings } = $derived(source)}
    {#if settings.name === 'twins'}
      <Slider
        label={t('table.control.rounding')}
        {...CONTROL_RANGES.rounding}
        value={settings.rounding}
        onchange={(rounding) => set({ ...settings, rounding })}
      />
    {:else if settings.name === 'rent'}
      <Slider
        label={t('table.control.noise')}
        {...CONTROL_RANGES.noise}
        value={settings.noise}
        text={fixedFigure(settings.noise, 2)}
        onchange={(noise) => set({ ...settings, noise })}
      />
    {:else if settings.name === 'houses'}
      {#each HOUSE_SWITCHES as key (key)}
        <Checkbox
          label={t(`table.control.${key}`)}
          checked={settings[key]}
          onchange={(checked) => set({ ...settings, [key]: checked })}
        />
      {/each}
    {:else if settings.name === 'height'}
      <Slider
        label={t('table.control.useless')}
        {...CONTROL_RANGES.uselessColumns}
        value={settings.uselessColumns}
        onchange={(uselessColumns) => set({ ...settings, uselessColumns })}
      />
    {:else if settings.name === 'classes'}
      <Slider
        label={t('table.control.separation')}
        {...CONTROL_RANGES.separation}
        value={settings.separation}
        onchange={(separation) => set({ ...settings, separation })}
      />
      <Checkbox
        label={t('table.control.twoFeatures')}
        checked={settings.featureCount === 2}
        onchange={(checked) => set({ ...settings, featureCount: checked ? 2 : 10 })}
      />
    {:else if settings.name === 'penguins'}
      <Select
        label={t('table.control.target')}
        options={{ 'body mass': t('column.body mass'), sex: t('column.sex'), species: t('column.species') }}
        value={settings.target}
        onchange={(target) => restart({ ...settings, target })}
      />
      <Checkbox
        label={t('table.control.beakOnly')}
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
