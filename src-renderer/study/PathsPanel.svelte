<!-- @component The path of every weight against λ. -->
<script lang="ts">
  import { t } from '#contract/text.ts';
  import { Query } from '#renderer/state/query.svelte.ts';
  import Pending from '#renderer/ui/Pending.svelte';
  import Select from '#renderer/ui/Select.svelte';
  import { isCutShort } from './cut-short.ts';
  import LambdaChart from './LambdaChart.svelte';
  import { namedPaths, pathsChart } from './paths-chart.ts';
  import type { Study } from './study.svelte.ts';

  interface Props {
    study: Study;
    names: string[];
    /** The column whose bar is hovered or focused. */
    highlighted?: number;
  }

  let { study, names, highlighted }: Props = $props();

  const query = new Query('weightPaths', () => study.path, { isAside: true });
  const latest = $derived(query.draft ?? query.reply);
  const shown = $derived(latest && namedPaths(latest, names));
  const options: Record<string, string> = $derived({
    all:
      shown && shown.paths.length < shown.columns
        ? t('paths.follow.largest', { count: shown.paths.length })
        : t('paths.follow.all'),
    ...Object.fromEntries((shown?.paths ?? []).map(({ column }) => [`column ${column}`, names[column]])),
  });
  let picked = $state('all');
  const followed = $derived(shown?.paths.find(({ column }) => picked === `column ${column}`)?.column);
</script>

<div class="row small" data-term="path">
  <Select
    label={t('paths.follow')}
    {options}
    value={followed === undefined ? 'all' : picked}
    onchange={(key) => (picked = key)}
  />
  <span class="muted">{t('paths.follow.hint', { lab: study.setting.subject.lab })}</span>
</div>
<Pending status={query}>
  {#if shown}
    <LambdaChart
      {study}
      count={shown.lambdas.length}
      isCutShort={isCutShort(query)}
      data={pathsChart(shown, names, study.scale, highlighted ?? followed)}
    />
  {/if}
</Pending>
