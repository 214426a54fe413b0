<!-- @component What was understood of a file, and every choice about how to read it. -->
<script lang="ts">
  import { clipped } from '#contract/clipped.ts';
  import type { Answers } from '#contract/table.ts';
  import { t } from '#contract/text.ts';
  import { Query, type Answer } from '#renderer/state/query.svelte.ts';
  import { session } from '#renderer/state/session.svelte.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import EncodingChoice from './EncodingChoice.svelte';
  import { importer, type Draft } from './importer.svelte.ts';
  import ImportNotes from './ImportNotes.svelte';
  import ImportProblems from './ImportProblems.svelte';
  import PreviewGrid from './PreviewGrid.svelte';
  import ReadingChoices from './ReadingChoices.svelte';

  let { name, source }: Draft = $props();

  const unchanged = $derived(t('import.unchanged'));
  const WORKBOOK = /\.(xlsx?|ods)$/i;

  const query = new Query('tablePreview', () => {
    const { seed, table } = session.experiment;
    const isInUse = table.source.kind === 'file' && table.source.hash === source?.hash;
    return source && { seed, shares: isInUse ? table.source.shares : undefined, ...source };
  });
  /** A press that takes the focus from a field commits it. Nothing may move before that press becomes a click. */
  let isPressed = $state(false);
  /** A choice that is refused leaves the last preview in place, to go back to. */
  let last: Answer<'tablePreview'> | undefined;
  const answer = $derived.by(() => (last = isPressed ? last : (query.answer ?? last)));
  const preview = $derived(answer?.reply);
  const answers = $derived(source && 'format' in source.answers ? preview?.recipe.answers : source?.answers);
  const isReading = $derived(query.isUpdating || !(preview || query.problem));
  const isReady = $derived(query.isCurrent && query.reply?.problems.length === 0);
  const features = $derived(preview?.columns.filter(({ role }) => role === 'feature').length ?? 0);

  let sheet: HTMLElement;

  const onchange = (changed: Answers): void => importer.setAnswers(changed);
  const release = (): void => void setTimeout(() => (isPressed = false));

  // A problem that is settled goes, and its field or button takes the focus with it.
  $effect(() => {
    if (!preview || document.activeElement !== document.body) return;
    const list = sheet.querySelector<HTMLElement>('[data-problems]');
    (list?.querySelector('input') ?? list ?? sheet.querySelector<HTMLElement>('.status'))?.focus();
  });
</script>

<!-- A list that drops down keeps the end of its press to itself. -->
<svelte:window
  onpointerdown={({ target }) => (isPressed = !(target instanceof HTMLSelectElement))}
  onpointerup={release}
  onpointercancel={release}
/>

<Dialog title={clipped(name, 60)} onclose={() => importer.cancel()}>
  <div bind:this={sheet} class={['sheet', { full: preview }]}>
    {#if query.problem}
      <div class="row refusal">
        <p role="alert">{query.problem.replace(unchanged, '')} {unchanged}</p>
        {#if answer}<button onclick={() => onchange(answer.reply.recipe.answers)}>
            {t('import.back')}
          </button>{/if}
      </div>
      {#if answers && !preview && !WORKBOOK.test(name)}<EncodingChoice {answers} {onchange} />{/if}
    {/if}
    {#if preview && answers}
      <ReadingChoices {preview} {answers} {onchange} />
      {#if preview.problems.length > 0}<ImportProblems {preview} {answers} {onchange} />{/if}
      <div class="grid card">
        <PreviewGrid {preview} {answers} {onchange} />
        {#if preview.firstRows.length === 0}
          <p class="withheld muted">{t('import.withheld')}</p>
        {/if}
      </div>
      <ImportNotes {preview} {answers} {onchange} />
    {/if}
    <div class="row foot">
      <div class="row status" role="status" tabindex="-1">
        {#if isReading}
          <label class="row">{t('import.reading')} <progress value={query.progress}></progress></label>
        {:else if preview && !query.problem}
          {preview.problems.length > 0
            ? t('import.unsettled', { count: preview.problems.length })
            : t('import.ready', { rows: preview.rowCount, features })}
        {/if}
      </div>
      <button onclick={() => importer.cancel()}>{t('import.cancel')}</button>
      {#if preview}
        <button class="primary" disabled={!isReady} onclick={() => importer.accept(query.reply ?? preview)}>
          {t('import.use')}
        </button>
      {/if}
    </div>
  </div>
</Dialog>

<style>
  .sheet {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    width: min(30rem, 92vw - 3.6rem);
  }

  .full {
    width: min(58rem, 92vw - 3.6rem);
    height: min(42rem, 88vh - 5.2rem);
  }

  .refusal {
    justify-content: space-between;
    color: var(--bad);
    overflow-wrap: anywhere;
  }

  .grid {
    position: relative;
    flex: 1 0 9rem;
    overflow: hidden;
    border-radius: 0.5rem;
  }

  .withheld {
    position: absolute;
    inset: 6rem 1rem 0;
    align-content: center;
    text-align: center;
    pointer-events: none;
  }

  .status {
    flex: 1;
    font-weight: 550;
  }

  progress {
    width: min(14rem, 30vw);
  }

  /* In a short or zoomed window the whole sheet scrolls, and its parts keep their height. */
  @media (max-height: 34rem) {
    .full {
      height: auto;
    }

    .grid {
      flex-basis: 13rem;
    }
  }
</style>
