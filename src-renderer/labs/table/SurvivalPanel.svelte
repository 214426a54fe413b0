<!-- @component How often each feature keeps a weight, and of which sign, when the training rows are drawn again. -->
<script lang="ts">
  import { range, sort } from 'd3-array';
  import { tableOf } from '#renderer/charts/chart-data.ts';
  import Figure from '#renderer/charts/Figure.svelte';
  import SignKey from '#renderer/charts/SignKey.svelte';
  import { held } from '#renderer/state/held.svelte.ts';
  import { countOf } from '#renderer/ui/format.ts';
  import Pending from '#renderer/ui/Pending.svelte';
  import RowName from './lists/RowName.svelte';
  import VirtualRows from './lists/VirtualRows.svelte';
  import type { TableLab } from './table-lab.svelte.ts';

  let { lab }: { lab: TableLab } = $props();

  const { survival, names } = $derived(lab);
  const shareOf = (counts: Int32Array | undefined, feature: number): number =>
    (counts?.[feature] ?? 0) / (survival?.fitted ?? 1);
  const keptShare = (feature: number): number =>
    shareOf(survival?.positive, feature) + shareOf(survival?.negative, feature);
  const order = held(() => sort(range(names.length), (feature) => -keptShare(feature)));
  const canDrop = $derived(lab.current.penalty.lambda * lab.current.penalty.l1Ratio > 0);
  const alwaysKept = $derived(names.filter((_, feature) => keptShare(feature) > 0.999).length);
</script>

<Pending status={lab.survivalQuery}>
  {#if survival}
    {const { fitted, refused, positive, negative } = $derived(survival)}
    <Figure
      title="Survival"
      isCornerTaken
      summary="{countOf(alwaysKept, 'feature')} of {names.length} kept a weight in all {fitted} resamples."
      table={() =>
        tableOf([
          ['Feature', names],
          ['Times positive', positive],
          ['Times negative', negative],
        ])}
    >
      {#snippet caption()}
        <span class="small">Kept, in {fitted} resamples</span>
        <SignKey />
      {/snippet}
      <div class="survivors small">
        <VirtualRows
          label="Survival of each feature"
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
            <span role="cell" class="share figure">{Math.round(100 * keptShare(feature))}%</span>
          {/snippet}
        </VirtualRows>
      </div>
    </Figure>
    <p class="muted remark">
      {#if refused > 0}
        {countOf(refused, 'more resample')} had no fit: the classes were separable.
      {:else}
        A resample draws the training rows again, with replacement.
      {/if}
      {canDrop
        ? 'A survivor need not be a true cause.'
        : 'Only an L1 penalty drops features, but signs can flip.'}
    </p>
  {/if}
</Pending>

<style>
  .survivors {
    --name-width: 42%;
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
