<!-- @component What lies under the movable points: the shading, the boundary, the margin and the marks around points. -->
<script lang="ts">
  import { classMarkPath, markPath } from '#renderer/charts/marks.ts';
  import { glide } from '#renderer/state/glide.svelte.ts';
  import type { PlaneDrawing } from './drawing.ts';
  import { betweenFields, boundaryPath, fieldOf, levelPath, termField } from './field.ts';
  import type { PlaneView } from './plane-view.ts';
  import Shade from './Shade.svelte';

  let { drawing, view, radius }: { drawing: PlaneDrawing; view: PlaneView; radius: number } = $props();

  const TERM_LEVELS = [-0.6, -0.3, -0.1, -0.01, 0.01, 0.1, 0.3, 0.6];

  const { width, height } = $derived(view);
  const { surface, shading, term, misclassified, heldOut, test, truth } = $derived(drawing);
  const comparedSurface = $derived(drawing.compared?.surface);

  const gliding = glide(() => surface && fieldOf(surface), betweenFields);
  const field = $derived(gliding.current);
  const termValues = $derived(term && termField(term.degree, term.place));
  const shaded = $derived(termValues ?? field);

  const levels = (values: Float64Array, heights: number[]): string =>
    heights.map((level) => levelPath(values, level, width, height)).join('');
  const ring = (size: number, x: number, y: number): string =>
    markPath('circle', size * radius, view.left(x), view.top(y));
</script>

{#if shaded}<Shade field={shaded} shading={termValues ? 'term' : shading} />{/if}
<svg {width} {height} aria-hidden="true">
  {#if termValues}
    <path class="levels" d={levels(termValues[1], TERM_LEVELS)} data-testid="term" />
  {:else if field && shading === 'margin'}
    <path class="margin" d={levels(field[1], [-1, 1])} data-testid="margin" />
  {/if}
  {#if heldOut}<path class="held-out" d={heldOut.map(({ x, y }) => ring(2.1, x, y)).join('')} />{/if}
  {#if comparedSurface}
    <path class="compared" d={boundaryPath(fieldOf(comparedSurface), width, height)} data-testid="compared" />
  {/if}
  {#if truth}<path class="truth" d={boundaryPath(fieldOf(truth), width, height)} data-testid="truth" />{/if}
  <path
    class={['boundary', { faint: termValues }]}
    d={field ? boundaryPath(field, width, height) : ''}
    data-testid="boundary"
  />
  {#if test}
    <path
      class="test"
      d={test.label
        .map((label, i) => classMarkPath(label, 0.7 * radius, view.left(test.x[i]), view.top(test.y[i])))
        .join('')}
    />
  {/if}
  {#if misclassified && !termValues}
    <path
      class="misclassified"
      d={misclassified.map(({ x, y, isHollow }) => ring(isHollow ? 1.6 : 1.95, x, y)).join('')}
      data-testid="misclassified"
    />
  {/if}
</svg>

<style>
  svg {
    fill: none;
    pointer-events: none;
    stroke-linejoin: round;
  }

  .boundary {
    stroke: var(--fit);
    stroke-width: calc(0.2 * var(--stroke));
  }

  .faint {
    stroke-width: calc(0.08 * var(--stroke));
  }

  .margin {
    stroke: var(--fit);
    stroke-dasharray: 0.35rem 0.3rem;
    stroke-width: calc(0.09 * var(--stroke));
  }

  .compared {
    stroke: var(--comparison);
    stroke-width: calc(0.13 * var(--stroke));
  }

  .truth {
    stroke: var(--ink);
    stroke-dasharray: 0 calc(0.5 * var(--stroke));
    stroke-linecap: round;
    stroke-width: calc(0.26 * var(--stroke));
  }

  @media (prefers-reduced-motion: no-preference) {
    .truth {
      animation: uncover 1.1s ease-in-out;
    }
  }

  @keyframes uncover {
    from {
      clip-path: inset(0 100% 0 0);
    }

    to {
      clip-path: inset(0);
    }
  }

  .levels {
    stroke: var(--surface);
    stroke-width: calc(0.08 * var(--stroke));
  }

  .held-out {
    fill: var(--validation-wash);
    stroke: var(--validation);
  }

  .test {
    fill: var(--test);
  }

  .misclassified {
    stroke: var(--bad);
    stroke-width: calc(0.11 * var(--stroke));
  }
</style>
