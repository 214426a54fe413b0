<!-- @component The weights as a triangle of lights, one row for each total degree. A weight of exactly 0 is a light gone out. -->
<script lang="ts">
  import { max, range } from 'd3-array';
  import { termPowers } from '#contract/calls/boundary.ts';
  import { t } from '#contract/text.ts';
  import { tableOf, type TableData } from '#renderer/charts/chart-data.ts';
  import Figure from '#renderer/charts/Figure.svelte';
  import Legend from '#renderer/charts/Legend.svelte';
  import SignKey from '#renderer/charts/SignKey.svelte';
  import TermLink from '#renderer/lessons/glossary/TermLink.svelte';
  import { appearance } from '#renderer/state/appearance.svelte.ts';
  import { exactFigure, figure, withPowersOfTen } from '#renderer/ui/format.ts';
  import { getPlace } from '#renderer/ui/frame/frame.svelte.ts';
  import Select from '#renderer/ui/Select.svelte';
  import type { BoundaryLab } from './boundary-lab.svelte.ts';
  import { brightnessOf, termAfterKey } from './lights.ts';
  import { termField } from './plane/field.ts';
  import Shade from './plane/Shade.svelte';
  import TermLight from './TermLight.svelte';
  import { classTitle, termNames } from './terms.ts';

  let { lab }: { lab: BoundaryLab } = $props();

  /** In rem: the largest that a light's cell gets, and the least in which its term can be written. */
  const CELL = { most: 4.2, leastNamed: { width: 2.5, height: 1.05 } };
  const WIDEST_CELL = 2.4;
  const frame = getPlace()?.frame;

  let width = $state(0);
  let height = $state(0);
  let chosenClass = $state(0);
  let tabStop = $state(0);
  let lights: HTMLElement;

  const { fit, fittedDegree: degree, classNames } = $derived(lab);
  const isStandardised = $derived(lab.state.standardise);
  const names = $derived(termNames(degree));
  const powers = $derived(termPowers(2, degree));
  const hasClassChoice = $derived(classNames.length > 2);
  const output = $derived(hasClassChoice ? Math.min(chosenClass, classNames.length - 1) : 0);
  const first = $derived(output * names.length);
  const largest = $derived(max(fit?.penalisedWeights ?? [], Math.abs) ?? 0);
  const title = $derived(
    t(isStandardised ? 'bars.title.standardised' : 'bars.title', { count: lab.names.length }),
  );

  const cell = $derived.by(() => {
    const across = Math.min(width / appearance.rem / (degree + 1), CELL.most);
    const down = Math.min(height / appearance.rem / degree, across);
    return { width: Math.min(across, WIDEST_CELL * down), height: down };
  });
  const isNamed = $derived(cell.width >= CELL.leastNamed.width && cell.height >= CELL.leastNamed.height);

  const text = (weight: number): string => withPowersOfTen(figure(weight));

  function describe(place: number): string {
    const term = lab.names[place];
    if (!fit) return term;
    if (fit.weights[place] === 0) return t('bars.describe.zero', { term });
    const weight = text(fit.weights[place]);
    return isStandardised
      ? t('bars.describe.standardised', { term, weight, standardised: text(fit.penalisedWeights[place]) })
      : t('bars.describe.weight', { term, weight });
  }

  function table(): TableData {
    const { intercepts = [], weights = [], penalisedWeights = [] } = fit ?? {};
    const interceptNames = intercepts.map((_, k) =>
      hasClassChoice
        ? t('triangle.termOfClass', { term: t('bars.table.intercept'), name: classNames[k] })
        : t('bars.table.intercept'),
    );
    const columns: [string, string[]][] = [
      [t('bars.table.term'), fit ? [...interceptNames, ...lab.names] : []],
      [t('bars.table.weight'), [...intercepts, ...weights].map(exactFigure)],
    ];
    if (isStandardised)
      columns.push([
        t('bars.table.standardised'),
        [...intercepts.map(() => ''), ...Array.from(penalisedWeights, exactFigure)],
      ]);
    return tableOf(columns);
  }

  function onkeydown(event: KeyboardEvent): void {
    const next = termAfterKey(powers, Math.min(tabStop, names.length - 1), event.key);
    if (next === undefined) return;
    event.preventDefault();
    (lights.children[next] as HTMLElement).focus();
  }

  // A light that goes away with its degree or its class sends no event.
  $effect(() => {
    void [degree, first];
    lab.highlighted = undefined;
  });
</script>

<Figure {title} {table} isCornerTaken summary={t('bars.summary', { largest: text(largest) })}>
  {#snippet caption()}
    <h2><TermLink words={title} term="weight" /></h2>
    <SignKey />
  {/snippet}
  <div class="corner compact">
    {#if hasClassChoice}
      <Select
        label={t('triangle.class')}
        isLabelHidden
        options={Object.fromEntries(classNames.map((name, label) => [label, classTitle(name)]))}
        value={String(output)}
        onchange={(label) => (chosenClass = Number(label))}
      />
    {/if}
  </div>
  <div class="corner end">
    {#if lab.highlighted !== undefined && frame?.isFolded('hero')}
      <!-- The plane is out of view, so the term's shape is shown here. -->
      <div class="shape">
        <Shade field={termField(degree, lab.highlighted % names.length)} shading="term" />
      </div>
    {:else if fit?.zeros}
      <Legend entries={[{ name: t('bars.zero'), colour: 'muted', shape: 'ring' }]} />
    {/if}
  </div>
  <div class="plot" data-plot bind:clientWidth={width} bind:clientHeight={height}>
    <!-- svelte-ignore a11y_no_noninteractive_element_interactions (it handles the keys of the lights inside it) -->
    <div
      bind:this={lights}
      class="lights"
      role="group"
      aria-label={t('triangle.group')}
      style:--cell-width="{cell.width}rem"
      style:--cell-height="{cell.height}rem"
      style:font-size="{Math.min(0.95, 0.66 * cell.height, isNamed ? 0.24 * cell.width : 1)}rem"
      style:height="{degree * cell.height}rem"
      {onkeydown}
    >
      {#each range(names.length) as term (term)}
        {const [i, j] = $derived(powers[term])}
        {const weight = $derived(fit?.penalisedWeights[first + term])}
        <TermLight
          name={isNamed ? names[term] : ''}
          description={describe(first + term)}
          row={i + j - 1}
          offset={(j - i) / 2}
          sign={weight === undefined ? undefined : Math.sign(weight)}
          brightness={brightnessOf(weight ?? 0, largest)}
          isTabStop={term === Math.min(tabStop, names.length - 1)}
          onattend={(isAttended) => (lab.highlighted = isAttended ? first + term : undefined)}
          onfocus={() => (tabStop = term)}
        />
      {/each}
    </div>
  </div>
  <p class="value muted figure" aria-hidden="true">
    {#if lab.highlighted !== undefined && lab.highlighted < lab.names.length}
      <b>{describe(lab.highlighted)}</b>
    {:else if lab.picture?.kind === 'limit'}
      {t('triangle.endless')}
    {:else if fit}
      {t('triangle.scale', { largest: text(largest) })} <span class="screen-only">{t('triangle.hint')}</span>
    {/if}
  </p>
</Figure>

<style>
  .plot,
  .value {
    --note: 1.1rem;
  }

  /* Room for a second line. */
  @container place (max-width: 22rem) {
    :is(.plot, .value):not(:lang(en), :lang(zh)) {
      --note: 2.2rem;
    }
  }

  .plot {
    position: absolute;
    inset: 0.1rem 0 calc(var(--note) + 0.2rem);
    display: grid;
    align-items: center;
    contain: layout size;
  }

  .lights {
    position: relative;
  }

  /* The triangle leaves the upper corners free. */
  .corner {
    position: absolute;
    top: 0;
    z-index: 1;
  }

  .end {
    right: 0;
  }

  .shape {
    position: relative;
    width: 5rem;
    height: 5rem;
    outline: 1px solid var(--line);
  }

  .value {
    position: absolute;
    inset: auto 0 0;
    align-content: end;
    height: var(--note);
    font-size: 0.82rem;
    line-height: 1.1rem;
    contain: strict;
  }

  b {
    color: var(--ink);
    font-weight: 600;
  }
</style>
