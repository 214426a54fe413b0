<!-- @component How many rows of each class were put in each class. As in scikit-learn, the right ones lie on the diagonal. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import type { Scores } from '#contract/calls/table.ts';
  import { t } from '#contract/text.ts';
  import { lettersIn } from '#renderer/ui/text-width.ts';

  interface Props {
    label: string;
    caption?: string;
    classes: readonly string[];
    scores: Scores | undefined;
  }

  let { label, caption = label, classes, scores }: Props = $props();

  /** With more classes than this, or three and long counts, there is room only for the counts. */
  const FEW = 3;

  const counts = $derived(scores?.kind === 'classifier' ? scores.confusion : undefined);
  const hasLongCounts = $derived(counts?.some((row) => row.reduce((total, count) => total + count) >= 100));
  const isDense = $derived(classes.length > (hasLongCounts ? 2 : FEW));
</script>

{#snippet heading(value: number, scope: 'row' | 'col')}
  <th {scope} style:color="var(--class-{value})" title={classes[value]}><span>{classes[value]}</span></th>
{/snippet}

<table
  aria-label={label}
  style:--classes={classes.length}
  class={{
    dense: isDense,
    upright: classes.length > 2 && classes.some((name) => lettersIn(name) > 16 / classes.length),
  }}
>
  <caption>{caption}</caption>
  <thead>
    <tr>
      <td class="corner"></td>
      <th colspan={classes.length} scope="colgroup" class="muted">{t('tableFit.predicted')}</th>
    </tr>
    <tr>
      <th scope="col" class="muted">{t('tableFit.actual')}</th>
      {#each classes.keys() as predicted (predicted)}{@render heading(predicted, 'col')}{/each}
    </tr>
  </thead>
  <tbody>
    {#each classes.keys() as actual (actual)}
      <tr>
        {@render heading(actual, 'row')}
        {#each classes.keys() as predicted (predicted)}
          {const verdict = $derived(actual === predicted ? 'right' : 'wrong')}
          <td
            class={[verdict, { none: actual !== predicted && counts?.[actual][predicted] === 0 }]}
            title={t(`tableFit.confusion.${verdict}`)}
          >
            {#if !isDense}{#if actual === predicted}<Check />{:else}<X />{/if}{/if}
            {counts ? t('tableFit.confusion.count', { count: counts[actual][predicted] }) : '–'}
            <span class="visually-hidden">{t(`tableFit.confusion.${verdict}`)}</span>
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    table-layout: fixed;
    border-collapse: separate;
    border-spacing: 0.15rem;
    line-height: 1.05;
  }

  caption {
    font-weight: 650;
  }

  th,
  td {
    overflow: hidden;
    padding: 0;
    border: none;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  th {
    font-size: 0.85rem;
    font-weight: 600;
  }

  /* A class's name takes a second line before it is cut. */
  table:not(.dense, .upright) th span,
  table:not(.dense) tbody th span {
    display: block;
    max-height: 2lh;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: normal;
  }

  th.muted {
    font-weight: 400;
  }

  tbody td {
    position: relative;
    height: 1.8rem;
    border-radius: 0.5rem;
    background: color-mix(in srgb, currentColor 7%, transparent);
    font-size: 1rem;
    font-weight: 650;
  }

  .right {
    color: var(--good);
  }

  .wrong {
    color: var(--bad);
  }

  .none {
    color: var(--muted);
    font-weight: 400;
  }

  .dense {
    table-layout: auto;
    border-spacing: 0.08rem;
  }

  .dense tbody td {
    height: clamp(1.35rem, 6rem / var(--classes), 1.8rem);
    border-radius: 0.25rem;
    font-size: clamp(0.8rem, 3rem / var(--classes), 1rem);
  }

  .dense tbody th {
    max-width: 4.4rem;
  }

  .dense .right {
    box-shadow: inset 0 0 0 1px currentColor;
  }

  .dense .corner,
  .upright .corner {
    width: 4.4rem;
  }

  .upright thead th {
    vertical-align: bottom;
  }

  /* Names that are too long for their columns read upwards. */
  .upright thead span {
    display: inline-block;
    max-height: 4.2rem;
    overflow: hidden;
    rotate: 180deg;
    text-overflow: ellipsis;
    white-space: normal;
    text-orientation: sideways;
    writing-mode: vertical-rl;
  }

  td :global(.lucide) {
    display: inline;
    font-size: 0.75rem;
    vertical-align: -0.1em;
  }
</style>
