<!-- @component How many folds there are, and which rows each one holds out. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { range } from 'd3-array';
  import { foldCount, foldOfRow } from '#contract/choice.ts';
  import { countOf } from '#renderer/ui/format.ts';
  import IconButton from '#renderer/ui/IconButton.svelte';
  import Select from '#renderer/ui/Select.svelte';
  import type { Study } from './study.svelte.ts';

  let { study, onshowfold }: { study: Study; onshowfold?: (rows: number[]) => void } = $props();

  const USUAL_FOLDS = [2, 3, 4, 5, 10, 20];
  const MOST_LISTED = 3;

  const { choice, noun, subject } = $derived(study.setting);
  const rows = $derived(study.extent?.trainingRows ?? 0);
  const folds = $derived(foldCount(choice.folds, rows));
  const options: Record<string, string> = $derived({
    ...Object.fromEntries([...USUAL_FOLDS, choice.folds].map((count) => [count, `${count} folds`])),
    'leave-one-out': 'Leave one out',
  });

  let turns = $state(0);
  const shown = $derived(((turns % folds) + folds) % folds);
  const heldOut = $derived(range(rows).filter((row) => foldOfRow(row, folds) === shown));
  const listed = $derived(
    heldOut
      .slice(0, MOST_LISTED)
      .map((row) => row + 1)
      .join(', ') + (heldOut.length > MOST_LISTED ? '…' : ''),
  );
  /** A table's rows go by their lines in its file, so their places among the training rows would mislead. */
  const named = $derived(
    subject.lab === 'table'
      ? countOf(heldOut.length, noun)
      : `${noun}${heldOut.length > 1 ? 's' : ''} ${listed}`,
  );

  $effect(() => {
    onshowfold?.(heldOut);
    return () => onshowfold?.([]);
  });
</script>

<div class="row small">
  <Select
    label="Folds"
    isLabelHidden
    {options}
    value={String(choice.folds)}
    onchange={(key) => study.setChoice({ folds: key === 'leave-one-out' ? key : Number(key) })}
  />
  {#if folds > 1}
    <IconButton label="Previous fold" icon={ChevronLeft} onclick={() => turns--} />
    <p class="muted figure" aria-live="polite">
      Fold {shown + 1} of {folds} holds out {named}
    </p>
    <IconButton label="Next fold" icon={ChevronRight} onclick={() => turns++} />
  {/if}
</div>

<style>
  div {
    flex: none;
    gap: 0;
    margin-left: 1.75rem;
  }

  p {
    flex: 1;
    font-size: 0.8rem;
    line-height: 0.9rem;
    text-align: center;
  }
</style>
