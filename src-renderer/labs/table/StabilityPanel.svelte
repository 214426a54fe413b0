<!-- @component How often each feature keeps a weight, and of which sign, when the training rows are drawn again. -->
<script lang="ts">
  import { range, sort } from 'd3-array';
  import { t } from '#contract/text.ts';
  import { tableOf } from '#renderer/charts/chart-data.ts';
  import Figure from '#renderer/charts/Figure.svelte';
  import SignKey from '#renderer/charts/SignKey.svelte';
  import { held } from '#renderer/state/held.svelte.ts';
  import { percent } from '#renderer/ui/format.ts';

  import Pending from '#renderer/ui/Pending.svelte';
  import { nameRoom } from './lists/name-room.ts';
  import RowName from './lists/RowName.svelte';
  import VirtualRows from './lists/VirtualRows.svelte';
  import type { TableLab } from './table-lab.svelte.ts';

  let { lab }: { lab: TableLab } = $props();

  const { stability, names } = $derived(lab);
  const shareOf = (counts: Int32Array | undefined, feature: number): number =>
    (counts?.[feature] ?? 0) / (stability?.fitted ?? 1);
  const selectedShare = (feature: number): number =>
    shareOf(stability?.positive, feature) + shareOf(stability?.negative, feature);
  const order = held(() => sort(range(names.length), (feature) => -selectedShare(feature)));
  const canDrop = $derived(lab.current.penalty.lambda * lab.current.penalty.l1Ratio > 0);
  const alwaysSelected = $derived(names.filter((_, feature) => selectedShare(feature) > 0.999).length);
</script>

<Pending status={lab.stabilityQuery}>
  {#if stability}
    {const { fitted, refused, positive, negative } = $derived(stability)}
    <Figure
      title={t('stability.title')}
      isCornerTaken
      summary={t('stability.summary', { selected: alwaysSelected, features: names.length })}
      table={() =>
        tableOf([
          [t('tableWeights.feature'), names],
          [t('stability.positive'), positive],
          [t('stability.negative'), negative],
        ])}
    >
      {#snippet caption()}
        <span class="small">{t('stability.caption', { resamples: fitted })}</span>
        <SignKey />
      {/snippet}
      <div
        class={['features small', { long: lab.source.hasProducts }]}
        style:--name-room={nameRoom(lab.source, names)}
      >
        <VirtualRows
          label={t('stability.list')}
          count={order.current.length}
          rowHeight={{ least: 1.3, most: 2.6 }}
        >
          {#snippet row(place)}
            {const feature = $derived(order.current[place])}
            <RowName name={names[feature] ?? ''} />
            <span role="cell" class="track">
              <span class="up" style:width="{100 * shareOf(positive, feature)}%"></span>
              <span class="down" style:width="{100 * shareOf(negative, feature)}%"></span>
            </span>
            <span role="cell" class="share figure">
              {percent(Math.round(100 * selectedShare(feature)) / 100)}
            </span>
          {/snippet}
        </VirtualRows>
      </div>
    </Figure>
    <p class="muted remark">
      {refused > 0 ? t('stability.refused', { resamples: refused }) : t('stability.method')}
      {t(canDrop ? 'stability.caution' : 'stability.noL1')}
    </p>
  {/if}
</Pending>

<style>
  .features {
    --name-width: clamp(42%, var(--name-room), 62%);
  }

  .long {
    --name-width: 62%;
  }

  .track {
    display: flex;
    flex: 1;
    height: 62%;
    background: var(--sunken);
  }

  .up {
    background: var(--positive-fill);
  }

  .down {
    background: repeating-linear-gradient(135deg, var(--negative-fill) 0 0.3rem, var(--surface) 0 0.38rem);
  }

  .share {
    width: 3.2rem;
    padding-right: 0.3rem;
    font-weight: 600;
    text-align: right;
  }

  .remark {
    min-height: 2rem;
    padding-top: 0.2rem;
    font-size: 0.8rem;
    line-height: 1rem;
  }
</style>
