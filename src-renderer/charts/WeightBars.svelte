<!-- @component A few weights as upright bars of height log10(1 + |w|), with the intercept set apart. -->
<script lang="ts">
  import { max } from 'd3-array';
  import type { FitSummary } from '#contract/calls/study.ts';
  import TermLink from '#renderer/lessons/glossary/TermLink.svelte';
  import { appearance } from '#renderer/state/appearance.svelte.ts';
  import { held } from '#renderer/state/held.svelte.ts';
  import { exactFigure, figure } from '#renderer/ui/format.ts';
  import { compressedAxis, shareOf, thinTicks } from './axis.ts';
  import { tableOf, type TableData } from './chart-data.ts';
  import Figure from './Figure.svelte';
  import Legend from './Legend.svelte';
  import SignKey from './SignKey.svelte';
  import WeightBar from './WeightBar.svelte';

  type Weights = Pick<FitSummary, 'intercept' | 'weights' | 'penalisedWeights'>;

  interface Props {
    fit: Weights | undefined;
    names: string[];
    /** The largest weight that the dial can bring, so that the scale need not follow it. */
    largest: number;
    isStandardised: boolean;
    /** The weight that is hovered or focused, from 0; the intercept is −1. */
    highlighted?: number;
  }

  let { fit, names, largest, isStandardised, highlighted = $bindable() }: Props = $props();

  let height = $state(0);
  const title = $derived(`The ${names.length + 1} weights`);
  const shown = $derived(fit ? [fit.intercept, ...fit.penalisedWeights] : []);
  const axis = held(() => compressedAxis('', Math.max(largest, max(shown, Math.abs) ?? 0)));
  const labelled = $derived(
    thinTicks(axis.current.ticks, (axis.current.max * 0.95 * appearance.rem) / height),
  );

  function describe(index: number): string {
    if (!fit) return '';
    if (index < 0) return `Intercept: ${exactFigure(fit.intercept)}, never penalised`;
    const weight = fit.weights[index];
    if (weight === 0) return `Weight of ${names[index]}: exactly 0`;
    const standardised = isStandardised ? `; standardised, ${figure(fit.penalisedWeights[index])}` : '';
    return `Weight of ${names[index]}: ${exactFigure(weight)}${standardised}`;
  }

  function table(): TableData {
    const terms = ['Intercept', ...names].slice(0, shown.length);
    const own = fit ? [fit.intercept, ...fit.weights].map(exactFigure) : [];
    const standardised: [string, string[]][] = isStandardised
      ? [['Standardised', shown.map(exactFigure).with(0, '')]]
      : [];
    return tableOf([['Term', terms], ['Weight', own], ...standardised]);
  }
</script>

<Figure
  {title}
  {table}
  summary="The largest weight has size {figure(
    max(shown.slice(1), Math.abs) ?? 0,
  )}. Each grid line is ten times the one below."
>
  {#snippet caption()}
    <h2><TermLink words={title} term="weight" />{isStandardised ? ', standardised' : ''}</h2>
    <SignKey />
    <Legend entries={[{ name: 'exactly 0', colour: 'ink', shape: 'ring' }]} />
  {/snippet}
  <div class="plot" bind:clientHeight={height}>
    {#each axis.current.ticks as tick (tick.value)}
      <div
        class={['grid-line', { base: tick.value === 0 }]}
        style:bottom="{100 * shareOf(axis.current, tick.value)}%"
      >
        {#if labelled.includes(tick)}<span aria-hidden="true">{tick.label}</span>{/if}
      </div>
    {/each}
    {#each shown as weight, place (place)}
      <WeightBar
        {weight}
        name={place === 0 ? 'intercept' : names[place - 1]}
        description={describe(place - 1)}
        share={shareOf(axis.current, axis.current.place(Math.abs(weight)))}
        isIntercept={place === 0}
        onattend={(isAttended) => (highlighted = isAttended ? place - 1 : undefined)}
      />
    {/each}
    {#if highlighted !== undefined && highlighted + 1 < shown.length}
      <p class="exact small figure" aria-hidden="true">{describe(highlighted)}</p>
    {/if}
  </div>
</Figure>

<style>
  .plot {
    position: absolute;
    inset: 0.9rem 0 1.95rem 2.6rem;
    display: flex;
    contain: layout size;
  }

  .grid-line {
    position: absolute;
    inset-inline: 0;
    border-top: 1px solid var(--grid);
  }

  .base {
    border-color: var(--muted);
  }

  .grid-line span {
    position: absolute;
    right: calc(100% + 0.3rem);
    translate: 0 -55%;
    color: var(--muted);
    font-size: 0.78rem;
  }

  .exact {
    position: absolute;
    inset: -2.75rem 0 auto -2.6rem;
    padding: 0.3rem 0.6rem;
    border-radius: 0.5rem;
    background: var(--ink);
    color: var(--surface);
    pointer-events: none;
  }
</style>
