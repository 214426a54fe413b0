<!-- @component Prints lessons, or an assignment's master, for a list of names. -->
<script lang="ts">
  import { cross } from 'd3-array';
  import { onDestroy } from 'svelte';
  import { t } from '#contract/text.ts';
  import { printSheet, saveSheetAsPdf } from '#renderer/files/print.ts';
  import { messages } from '#renderer/state/messages.svelte.ts';
  import Checkbox from '#renderer/ui/Checkbox.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import RadioGroup from '#renderer/ui/RadioGroup.svelte';
  import { namesIn } from './class-list.ts';
  import { addPictures } from './lab-pictures.ts';
  import { sheetFor, type Printable, type Sheet, type SheetKind } from './sheet.ts';

  let { offered, onclose }: { offered: Printable[]; onclose: () => void } = $props();

  const MOST_NAMES = 60;

  let kind = $state<SheetKind>('worksheet');
  let hasPictures = $state(true);
  let classList = $state('');
  const isTicked = $state<boolean[]>([]);
  /** What is being done, while a sheet is made. */
  let progress = $state<string>();

  const isAssignment = $derived(offered.some(({ lesson }) => lesson.assignment));
  const chosen = $derived(offered.filter((_, index) => isAssignment || isTicked[index]));
  /** A lesson has one key for everyone. */
  const takesNames = $derived(isAssignment || kind === 'worksheet');
  const names = $derived(takesNames ? namesIn(classList) : []);
  const lack = $derived.by(() => {
    if (chosen.length === 0) return t('paper.chooseLessons');
    if (isAssignment && names.length === 0) return t('paper.giveNames');
    return names.length > MOST_NAMES ? t('paper.tooManyNames', { most: MOST_NAMES }) : undefined;
  });

  let latestJob: AbortController | undefined;
  onDestroy(() => latestJob?.abort());

  async function make(kind: SheetKind, isPdf: boolean): Promise<void> {
    const job = (latestJob = new AbortController());
    const sheets: Sheet[] = [];
    const wanted = cross(names.length > 0 ? names : [''], chosen);
    for (const [name, printable] of wanted) {
      if (job.signal.aborted) return;
      progress = t('paper.workingOut', { number: sheets.length + 1, count: wanted.length });
      sheets.push(await sheetFor(printable, name, kind));
    }
    const steps = sheets.flatMap((sheet) => sheet.steps);
    const onStep = (number: number): void =>
      void (progress = t('paper.picturing', { number, count: steps.length }));
    if (hasPictures) await addPictures(steps, kind, job, onStep);
    progress = t('paper.preparing');
    const [{ default: Paper }, { mathFontLoaded }] = await Promise.all([
      import('./Paper.svelte'),
      import('../textbook/typeset.ts'),
    ]);
    await mathFontLoaded;
    if (job.signal.aborted) return;
    const name = `${t(`paper.heading.${kind}`)}.pdf`;
    await (isPdf ? saveSheetAsPdf(name, Paper, { sheets, kind }) : printSheet(Paper, { sheets, kind }));
  }

  async function start(isPdf: boolean): Promise<void> {
    if (progress) return;
    progress = t('paper.preparing');
    await messages.attempt(t('paper.failed'), () => make(kind, isPdf));
    progress = undefined;
  }
</script>

<Dialog title={t('paper.title')} {onclose}>
  <div class="stack whole">
    <RadioGroup
      label={t('paper.kind')}
      options={{ worksheet: t('paper.worksheet'), key: t('paper.key') }}
      value={kind}
      onchange={(picked) => (kind = picked)}
    />
    <Checkbox
      label={t('paper.withPictures')}
      checked={hasPictures}
      onchange={(isOn) => (hasPictures = isOn)}
    />
    {#if !isAssignment}
      <div class="lessons" role="group" aria-label={t('paper.lessons')}>
        {#each offered as { title }, index (index)}
          <Checkbox
            label={title}
            checked={isTicked[index] ?? false}
            onchange={(isOn) => (isTicked[index] = isOn)}
          />
        {/each}
      </div>
    {/if}
    {#if takesNames}
      <label>
        {isAssignment ? t('paper.names') : t('editor.optional', { label: t('paper.names') })}
        <textarea rows={isAssignment ? 6 : 2} spellcheck="false" bind:value={classList}></textarea>
      </label>
    {/if}
    <p class="muted small">{t(isAssignment ? 'paper.names.about' : 'paper.forAssignment')}</p>
    <div class="row">
      <button class="primary" disabled={lack !== undefined} onclick={() => start(false)}>
        {t('paper.print')}
      </button>
      <button disabled={lack !== undefined} onclick={() => start(true)}>{t('paper.savePdf')}</button>
      <span class="muted small" role="status">{progress ?? lack}</span>
    </div>
  </div>
</Dialog>

<style>
  .whole {
    max-width: 44rem;
  }

  .lessons {
    columns: 19rem;
    padding-block: 0.6rem;
    border-block: 1px solid var(--grid);
  }

  .lessons > :global(*) {
    padding-block: 0.1rem;
    break-inside: avoid;
  }

  label {
    display: grid;
    gap: 0.2rem;
  }

  .row {
    flex-wrap: wrap;
  }
</style>
