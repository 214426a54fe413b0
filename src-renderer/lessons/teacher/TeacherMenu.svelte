<script lang="ts">
  import { t } from '#contract/text.ts';
  import { pickAndOpen, pickFolder } from '#renderer/files/pick.ts';
  import { messages } from '#renderer/state/messages.svelte.ts';
  import { worker } from '#renderer/state/worker.ts';
  import { closingMenu } from '#renderer/ui/closing-menu.ts';
  import Menu from '#renderer/ui/Menu.svelte';
  import { dock, LESSON_OPENER } from '../dock.svelte.ts';
  import { MASTER_OPENER } from '../own-lessons.ts';
  import type { Entry } from '../library.ts';
  import { readClass, type ClassWork } from './class-work.ts';
  import ClassTable from './ClassTable.svelte';
  import PaperDialog from './PaperDialog.svelte';

  let { entries }: { entries: Entry[] } = $props();

  let isPrinting = $state(false);
  let classWork = $state.raw<ClassWork>();

  async function openFolder(): Promise<void> {
    const files = await pickFolder();
    if (files.length > 0)
      classWork = await messages.during(
        t('class.reading'),
        readClass(files, (entries) => worker.ask('challengeOutcomes', entries)),
      );
    else messages.tell(t('class.emptyFolder'));
  }
</script>

{#snippet item(label: string, action: () => void)}
  <button class="quiet" onclick={closingMenu(action)}>
    {label}
  </button>
{/snippet}

<Menu label={t('teacher.menu')}>
  {@render item(t('teacher.menu.paper'), () => (isPrinting = true))}
  {@render item(t('teacher.menu.classTable'), openFolder)}
  {@render item(t('teacher.menu.lessonFile'), () => pickAndOpen(LESSON_OPENER))}
  {@render item(t('editor.menu'), () => (dock.isEditing = true))}
  {@render item(t('teacher.menu.master'), () => pickAndOpen(MASTER_OPENER))}
</Menu>
{#if isPrinting}<PaperDialog
    offered={entries.filter(({ lesson }) => !lesson.assignment)}
    onclose={() => (isPrinting = false)}
  />{/if}
{#if classWork}<ClassTable {classWork} onclose={() => (classWork = undefined)} />{/if}

<style>
  button {
    justify-content: start;
    margin: -0.25rem -0.4rem;
  }
</style>
