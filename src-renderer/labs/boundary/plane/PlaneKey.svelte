<!-- @component What the plane's marks, lines and colours mean. -->
<script lang="ts">
  import { t } from '#contract/text.ts';
  import type { LegendEntry } from '#renderer/charts/chart-data.ts';
  import Legend from '#renderer/charts/Legend.svelte';
  import { classTitle } from '../terms.ts';
  import ClassMark from './ClassMark.svelte';
  import type { PlaneDrawing } from './drawing.ts';
  import { DEEPEST } from './field.ts';

  interface Props {
    drawing: PlaneDrawing;
    classNames: string[];
    showsValidation: boolean;
  }

  let { drawing, classNames, showsValidation }: Props = $props();

  const { name, shading } = $derived(drawing);
  const comparedName = $derived(drawing.compared?.name);
  const [hasTest, hasHeldOut, hasMisclassified, hasTruth] = $derived(
    [drawing.test, drawing.heldOut, drawing.misclassified, drawing.truth].map(Boolean),
  );

  const entries = $derived(
    (
      [
        { name: t('points.legend.training'), colour: 'muted', shape: 'circle' },
        showsValidation && { name: t('points.legend.validation'), colour: 'muted', shape: 'ring' },
        hasTest && { name: t('curve.marks.test'), colour: 'test', shape: 'circle' },
        hasHeldOut && { name: t('curve.marks.heldOut'), colour: 'validation', shape: 'halo' },
        hasMisclassified && { name: t('plane.misclassified'), colour: 'bad', shape: 'halo' },
        { name, colour: 'fit' },
        shading === 'margin' && { name: t('plane.margin'), colour: 'fit', stroke: 'dashed' },
        hasTruth && { name: t('challenge.trueBoundary'), colour: 'ink', stroke: 'dotted' },
        comparedName && { name: comparedName, colour: 'comparison' },
      ] as (LegendEntry | false)[]
    ).filter((entry) => !!entry),
  );
</script>

{#each classNames as className, label (label)}
  <span
    class="class"
    title={className}
    style:--fill="var(--class-{label}-fill)"
    style:--deepest="{100 * DEEPEST}%"
  >
    <ClassMark {label} />
    {classTitle(className)}
  </span>
{/each}
<p class="muted shading">{t(`plane.shading.${shading}`)}</p>
<Legend {entries} />

<style>
  .class {
    display: inline-flex;
    gap: 0.3rem;
    align-items: center;
    font-size: 0.86rem;
    font-weight: 600;
    white-space: nowrap;
  }

  .shading {
    display: none;
    margin-bottom: 0.4rem;
    font-size: 0.8rem;
    line-height: 1.1;
  }

  :global(.wide) .class {
    flex: 1 0 auto;
    padding: 0.1rem 0.25rem;
    border-radius: 0.35rem;
    background: linear-gradient(
      to right,
      transparent,
      color-mix(in srgb, var(--fill) var(--deepest), transparent)
    );
  }

  :global(.wide) .shading {
    display: block;
    width: 100%;
  }
</style>
