<!-- @component Saves the fit on screen as a spreadsheet or a script. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { ExportKind } from '#contract/calls/study.ts';
  import { safeFileName } from '#contract/files.ts';
  import { exporter } from './exporter.svelte.ts';
  import type { Study } from './study.svelte.ts';

  /** `title` begins each file's name. */
  let { study, title }: { study: Study; title: string } = $props();

  const KINDS: Record<ExportKind, { label: string; ending: string }> = {
    weights: { label: 'Weights CSV', ending: 'weights.csv' },
    predictions: { label: 'Predictions CSV', ending: 'predictions.csv' },
    python: { label: 'Python script', ending: 'fit.py' },
    r: { label: 'R script', ending: 'fit.R' },
  };
  const LONGEST_TITLE = 60;

  const isTestOpen = $derived(study.test.isOpen);

  function save(kind: ExportKind): void {
    const name = safeFileName(`${[...title].slice(0, LONGEST_TITLE).join('')} ${KINDS[kind].ending}`);
    const { choice } = study.setting;
    void exporter.export(name, { ...study.current, kind, choice, range: study.scale.range, isTestOpen });
  }
</script>

<div role="group" aria-label="Export the fit">
  {#each Object.keys(KINDS) as ExportKind[] as kind (kind)}
    <button disabled={exporter.running !== undefined} onclick={() => save(kind)}>
      <Download />{KINDS[kind].label}
    </button>
  {/each}
  <p class="muted small">
    A script holds its data, and repeats the fit and the choice of λ with scikit-learn or glmnet.
    {#if !isTestOpen}Predictions leave out the test {study.setting.noun}s until you open them.{/if}
  </p>
  {#if exporter.running}<button class="cancel" onclick={exporter.running.cancel}>
      Cancel the export
    </button>{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
  }

  button {
    justify-content: start;
    padding-inline: 0.5rem;
  }

  p,
  .cancel {
    grid-column: 1 / -1;
    justify-content: center;
  }
</style>
