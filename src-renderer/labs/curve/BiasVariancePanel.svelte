<script lang="ts">
  import type { Request } from '#contract/calls.ts';
  import type { Curve } from '#contract/curve.ts';
  import { t } from '#contract/text.ts';
  import LineChart from '#renderer/charts/LineChart.svelte';
  import TermLink from '#renderer/lessons/glossary/TermLink.svelte';
  import { challenge } from '#renderer/state/challenge.svelte.ts';
  import { Query } from '#renderer/state/query.svelte.ts';
  import { session } from '#renderer/state/session.svelte.ts';
  import LambdaChart from '#renderer/study/LambdaChart.svelte';
  import Control from '#renderer/ui/Control.svelte';
  import Pending from '#renderer/ui/Pending.svelte';
  import RadioGroup from '#renderer/ui/RadioGroup.svelte';
  import { biasVarianceChart, moreDataChart } from './bias-charts.ts';
  import type { CurveLab } from './curve-lab.svelte.ts';

  let { lab }: { lab: CurveLab } = $props();

  const views: Record<Curve['biasView'], string> = $derived({
    lambda: t('bias.view.lambda'),
    'more-data': t('bias.view.moreData'),
  });

  const { study, resampling: setting } = $derived(lab);
  const view = $derived(lab.state.biasView);

  function partsRequest(): Request<'biasVariance'> | undefined {
    if (view !== 'lambda' || !setting || !study.path) return undefined;
    return { setting, l1Ratio: study.path.l1Ratio, range: study.path.range };
  }

  function moreDataRequest(): Request<'moreData'> | undefined {
    if (view !== 'more-data' || !setting) return undefined;
    const { seed, truth, noise, degree, standardise } = setting;
    return { seed, truth, noise, degree, standardise, penalty: study.penalty };
  }

  const parts = new Query('biasVariance', partsRequest, { isAside: true });
  const moreData = new Query('moreData', moreDataRequest, { isAside: true });
</script>

<Control name="panels">
  <RadioGroup
    label={t('bias.view')}
    options={views}
    value={view}
    onchange={(biasView) => session.turnTo('curve', { biasView })}
  />
</Control>
{#if !setting}
  <p class="muted">{t(challenge.round ? 'challenge.truthHidden' : 'bias.needsTruth')}</p>
{:else if view === 'lambda'}
  <Pending status={parts}>
    {#if parts.reply}
      <LambdaChart {study} data={biasVarianceChart(parts.reply, study.scale)} />
      <p class="muted note">
        <b><TermLink words={t('bias.variance')} term="variance" /></b>
        {t('bias.variance.meaning')}
        <b><TermLink words={t('bias.bias')} term="bias" /></b>
        {t('bias.bias.meaning')}
        {t(parts.reply.isExact ? 'bias.exact' : 'bias.estimated')}
      </p>
    {/if}
  </Pending>
{:else}
  <Pending status={moreData}>
    {#if moreData.answer}
      {const { reply, request } = $derived(moreData.answer)}
      <LineChart data={moreDataChart(reply, request.penalty.lambda)} />
      <p class="muted note">
        {t('bias.moreData.note', { count: reply.samples })}
      </p>
    {/if}
  </Pending>
{/if}

<style>
  .note {
    margin-top: 0.2rem;
    font-size: 0.83rem;
    line-height: 1.05rem;
  }

  b::after {
    content: ':';
  }
</style>
