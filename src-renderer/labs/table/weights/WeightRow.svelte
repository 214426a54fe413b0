<!-- @component The three cells of one feature: its name, its bar and its figure. -->
<script lang="ts">
  import type { Outline } from '#contract/calls/table.ts';
  import { t } from '#contract/text.ts';
  import { shareOf, type Axis } from '#renderer/charts/axis.ts';
  import { figure, shortFigure } from '#renderer/ui/format.ts';
  import { withUnit } from '../lists/name-room.ts';
  import RowName from '../lists/RowName.svelte';

  interface Props {
    feature: Outline['features'][number];
    axis: Axis;
    showsUnit: boolean;
    weight?: number;
    unpenalised?: number;
    truth?: number;
    compared?: { name: string; weight: number };
    /** The ends of the weight's range over resamples. */
    low?: number;
    high?: number;
  }

  let { feature, axis, showsUnit, weight, unpenalised, truth, compared, low, high }: Props = $props();

  const TOOLTIP_DIGITS = 6;

  const markText = (name: string, value: number): string =>
    t('tableWeights.mark', { name, weight: figure(value) });
  const isBeyond = (value: number): boolean => Math.abs(value) > axis.max;
  const place = (value: number): number => 100 * Math.min(1, Math.max(0, shareOf(axis, value)));
  const between = (from: number, to: number): string =>
    `${place(Math.min(from, to))}% ${100 - place(Math.max(from, to))}%`;
  const name = $derived(withUnit(feature.name, showsUnit ? feature.unit : undefined));
  const sign = $derived(
    weight === undefined ? undefined : weight === 0 ? 'zero' : weight > 0 ? 'positive' : 'negative',
  );
</script>

<RowName {name} isDropped={weight === 0} />
<span role="cell" class="track">
  {#each axis.ticks as { value } (value)}
    <span class={['tick', { base: value === 0 }]} style:left="{place(value)}%"></span>
  {/each}
  {#if unpenalised !== undefined}
    <span class={['ghost', { cut: isBeyond(unpenalised) }]} style:inset-inline={between(0, unpenalised)}
    ></span>
  {/if}
  {#if weight === 0}
    <span class="mark ring"></span>
  {:else if weight !== undefined}
    <span class={['bar', sign, { cut: isBeyond(weight) }]} style:inset-inline={between(0, weight)}></span>
  {/if}
  {#if compared}
    <span class="compared" style:inset-inline={between(0, compared.weight)}></span>
    <span class="visually-hidden">{markText(compared.name, compared.weight)}</span>
  {/if}
  {#if low !== undefined && high !== undefined && low < high}
    <span class="whisker" style:inset-inline={between(low, high)}></span>
    <span class="visually-hidden">{t('tableWeights.range', { low: figure(low), high: figure(high) })}</span>
  {/if}
  {#if truth !== undefined}
    <span class="mark truth" style:left="{place(truth)}%" title={markText(t('tableWeights.truth'), truth)}
    ></span>
  {/if}
  <span class="values muted">
    {#each [['tableWeights.unpenalised', unpenalised], ['tableWeights.truth', truth]] as const as [id, value] (id)}
      {#if value !== undefined}
        <span class={isBeyond(value) ? { left: value > 0 } : 'visually-hidden'}>
          {markText(t(id), value)}
        </span>
      {/if}
    {/each}
  </span>
</span>
<span
  role="cell"
  class={['value figure', sign]}
  title={weight === undefined ? '' : shortFigure(weight, TOOLTIP_DIGITS)}
>
  {#if weight === 0}
    {t(feature.isConstant ? 'tableWeights.constant' : 'tableWeights.dropped')}
  {:else if weight !== undefined}
    {figure(weight)}
  {/if}
</span>

<style>
  .track {
    position: relative;
    flex: 1;
    height: 100%;
    contain: size layout;
  }

  .track > span {
    position: absolute;
  }

  .tick {
    inset-block: 0;
    border-left: 1px solid var(--grid);
  }

  .base {
    border-color: var(--muted);
  }

  .bar {
    inset-block: max(20%, 50% - 2.4rem);
    min-width: 1px;
  }

  .bar.positive {
    border-radius: 0 0.25rem 0.25rem 0;
    background: var(--positive-fill);
  }

  .bar.negative {
    border-radius: 0.25rem 0 0 0.25rem;
    background: var(--negative-fill);
  }

  .ghost {
    inset-block: max(12%, 50% - 2.6rem);
    border: 1px dashed var(--muted);
  }

  /* Open at the end that is off the axis. */
  .ghost.cut {
    border-inline: none;
  }

  .bar.cut.positive {
    clip-path: polygon(0 0, calc(100% - 0.8rem) 0, 100% 50%, calc(100% - 0.8rem) 100%, 0 100%);
  }

  .bar.cut.negative {
    clip-path: polygon(100% 0, 0.8rem 0, 0 50%, 0.8rem 100%, 100% 100%);
  }

  .compared {
    top: min(82%, 50% + 2.6rem);
    height: clamp(0.18rem, 10%, 0.4rem);
    background: var(--comparison);
  }

  .whisker {
    top: calc(50% - 0.3rem);
    height: 0.6rem;
    border-inline: 1.5px solid var(--ink);
    background: linear-gradient(90deg, var(--ink) 50%, transparent 0) center / 4px 1.5px repeat-x;
  }

  .mark {
    top: 50%;
    left: 50%;
    translate: -50% -50%;
  }

  .ring {
    width: 1.1em;
    height: 1.1em;
    border: 0.15em solid var(--zero);
    border-radius: 50%;
    background: var(--zero-wash);
  }

  .truth {
    width: 0.6em;
    height: 0.6em;
    rotate: 45deg;
    border: 0.12em solid var(--ink);
    background: var(--surface);
  }

  /* A value that is off the axis is written on the side that its bar leaves empty. */
  .values {
    inset: 0 0.3rem;
    display: flex;
    flex-flow: column wrap;
    justify-content: center;
    align-items: end;
    font-size: 0.8rem;
    line-height: 1;
    pointer-events: none;
  }

  .left {
    align-self: start;
  }

  .value {
    width: var(--value-width);
    padding-right: 0.3rem;
    font-weight: 650;
    text-align: right;
  }

  .value.positive {
    color: var(--positive);
  }

  .value.negative {
    color: var(--negative);
  }

  .value.zero {
    color: var(--zero);
    font-weight: 550;
  }
</style>
