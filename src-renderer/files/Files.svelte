<!-- @component The file commands, and what they put on screen. -->
<script lang="ts">
  import { t } from '#contract/text.ts';
  import { importer } from '#renderer/labs/table/import/importer.svelte.ts';
  import { newRows } from '#renderer/labs/table/predict/new-rows.svelte.ts';
  import { provideCommands } from '#renderer/state/commands.ts';
  import { worker } from '#renderer/state/worker.ts';
  import ChoiceDialog from '#renderer/ui/ChoiceDialog.svelte';
  import { attachments } from './attachments.ts';
  import { autosave } from './autosave.svelte.ts';
  import { currentFile } from './current-file.svelte.ts';
  import { draftsQuestion } from './drafts.svelte.ts';
  import DropZone from './DropZone.svelte';
  import { leaving } from './leaving.svelte.ts';
  import LeavingDialog from './LeavingDialog.svelte';
  import { startNewLearner } from './lifecycle.ts';
  import { ANY_FILE } from './openers.ts';
  import { pickAndOpen } from './pick.ts';
  import { work } from './work.svelte.ts';

  const { name } = $derived(currentFile.lastSave);

  provideCommands({
    open: () => pickAndOpen(ANY_FILE),
    save: () => currentFile.save(),
    saveAs: () => currentFile.saveAs(),
    newLearner: startNewLearner,
  });

  $effect(() => {
    const incoming = [importer.draft?.source, newRows.file].flatMap((file) => file?.hash ?? []);
    const needed = [...incoming, ...work.tables];
    for (const hash of attachments.keepOnly(needed)) worker.release(hash);
  });
</script>

<svelte:head><title>{name ? t('files.windowTitle', { name }) : 'Shrinkbox'}</title></svelte:head>

<DropZone />
{#if autosave.choose}
  <ChoiceDialog
    title={t('autosave.conflict')}
    text={t('autosave.conflict.text')}
    advice={t('autosave.conflict.both')}
    labels={{ stored: t('autosave.conflict.stored'), present: t('autosave.conflict.present') }}
    choose={autosave.choose}
  />
{/if}
{#if draftsQuestion.choose}
  <ChoiceDialog
    title={t('leaving.drafts')}
    text={t('leaving.drafts.text')}
    advice={t('leaving.drafts.advice')}
    labels={{ keep: t('leaving.drafts.keep'), delete: t('leaving.drafts.delete') }}
    choose={draftsQuestion.choose}
  />
{/if}
{#if leaving.question}<LeavingDialog reason={leaving.question.reason} />{/if}
