<!-- @component Each weight as a bar, beside the value that it would have with no penalty, which can be typed. -->
<script lang="ts">
  import type { Scene } from '#contract/calls/geometry.ts';
  import { LARGEST_WEIGHT, type Pair } from '#contract/geometry.ts';
  import { t } from '#contract/text.ts';
  import { tableOf } from '#renderer/charts/chart-data.ts';
  import Figure from '#renderer/charts/Figure.svelte';
  import { controls } from '#renderer/state/controls.svelte.ts';
  import { held } from '#renderer/state/held.svelte.ts';
  import { exactFigure, figure, shortFigure } from '#renderer/ui/format.ts';
  import NumberField from '#renderer/ui/NumberField.svelte';
  import { lettersIn } from '#renderer/ui/text-width.ts';
  import type { GeometryLab } from './geometry-lab.svelte.ts';
  import { WEIGHT_NAMES } from './story.ts';

  let { lab, scene }: { lab: GeometryLab; scene: Scene } = $props();

  const { leastSquares } = $derived(scene.loss);
  const reach = held(() => Math.max(2.5, ...leastSquares.map(Math.abs)));
  const place = (weight: number): number => 50 + 50 * Math.min(1, Math.max(-1, weight / reach.current));
  const text = (weight: number): string => (weight === 0 ? t('geometry.weights.zero') : figure(weight));
</script>

<Figure
  title={t('geometry.weights')}
  isCornerTaken
  summary={t('geometry.weights.summary', { first: text(scene.weights[0]), second: text(scene.weights[1]) })}
  table={() =>
    tableOf([
      [t('geometry.weight'), WEIGHT_NAMES],
      [t('geometry.penalisedFit'), scene.weights.map(exactFigure)],
      [t('geometry.leastSquares'), leastSquares],
    ])}
>
  {#snippet caption()}<h2>{t('geometry.weights')}</h2>{/snippet}
  <div class="weights compact" style:--figure="{Math.max(5.4, 0.62 * lettersIn(text(0)))}rem">
    <span class="fitted muted small">{t('geometry.weights.penalised')}</span>
    <span class="muted small">{t('geometry.weights.unpenalised')}</span>
    {#each scene.weights as weight, j (j)}
      <b>{WEIGHT_NAMES[j]}</b>
      <div class="track">
        <span
          class="unpenalised"
          style:left="{place(Math.min(0, leastSquares[j]))}%"
          style:right="{100 - place(Math.max(0, leastSquares[j]))}%"
        ></span>
        {#if weight === 0}
          <span class="ring"></span>
        {:else}
          <span
            class={['bar', { negative: weight < 0 }]}
            style:left="{place(Math.min(0, weight))}%"
            style:right="{100 - place(Math.max(0, weight))}%"
          ></span>
        {/if}
      </div>
      <output
        aria-label={t('geometry.weights.fitted', { number: j + 1 })}
        aria-live="off"
        class={{ positive: weight > 0, negative: weight < 0 }}
      >
        {text(weight)}
      </output>
      {#if controls.shows('optimum')}
        <NumberField
          label={t('geometry.weights.typed', { number: j + 1 })}
          value={lab.state.optimum[j]}
          min={-LARGEST_WEIGHT}
          max={LARGEST_WEIGHT}
          width="4.8rem"
          onchange={(typed) => lab.change({ optimum: lab.state.optimum.with(j, typed) as Pair })}
        />
      {:else}
        <span class="figure">{shortFigure(leastSquares[j])}</span>
      {/if}
    {/each}
  </div>
</Figure>

<style>
  .weights {
    position: absolute;
    inset: 0 0 0.4rem;
    display: grid;
    grid-template: auto repeat(2, minmax(1.9rem, 3.5rem)) / auto 1fr var(--figure) 4.8rem;
    gap: 0.35rem 0.7rem;
    align-content: center;
    align-items: center;
    contain: layout size;
  }

  .fitted {
    grid-column: 3;
  }

  b,
  output {
    font-size: 1.15rem;
    font-weight: 650;
    white-space: nowrap;
  }

  .track {
    position: relative;
    height: 100%;
    background: linear-gradient(var(--muted) 0 0) center / 1px 100% no-repeat;
  }

  .track span {
    position: absolute;
    inset-block: 0.3rem;
    border-radius: 0.2rem;
  }

  .track .unpenalised {
    z-index: 1;
    inset-block: 0.15rem;
    border: 1px dashed var(--ink);
  }

  .bar {
    min-width: 2px;
    background: var(--positive-fill);
  }

  .bar.negative {
    background: var(--negative-fill);
  }

  .track .ring {
    z-index: 2;
    inset: calc(50% - 0.475rem);
    border: 2px solid var(--ink);
    border-radius: 50%;
    background: var(--surface);
  }

  .positive {
    color: var(--positive);
  }

  .negative {
    color: var(--negative);
  }
</style>
