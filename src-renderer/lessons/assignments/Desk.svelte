<!-- @component What a teacher does with a master: hand it out, and mark what comes back. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { readLesson } from '#contract/lessons/read.ts';
  import { t } from '#contract/text.ts';
  import { pickFolder } from '#renderer/files/pick.ts';
  import { messages } from '#renderer/state/messages.svelte.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { dock } from '../dock.svelte.ts';
  import PaperDialog from '../teacher/PaperDialog.svelte';
  import HandOut from './HandOut.svelte';
  import { holdTable } from './hold-table.ts';
  import { outOf } from './marking/gradebook.ts';
  import { markClass, type MarkedClass } from './marking/mark-class.ts';
  import Marks from './marking/Marks.svelte';
  import Progress from './Progress.svelte';
  import { Runner } from './runner.svelte.ts';

  let { text, onclose }: { text: string; onclose: () => void } = $props();

  const master = $derived(readLesson(text));
  const [trying, marking] = [new Runner(), new Runner()];
  let marked = $state.raw<MarkedClass>();
  let isPrinting = $state(false);

  onDestroy(untrack(() => holdTable(text, master)));
  onDestroy(() => [trying, marking].forEach((runner) => runner.stop()));

  async function markFolder(): Promise<void> {
    const folder = await pickFolder();
    if (folder.length === 0) return messages.tell(t('desk.emptyFolder'));
    trying.stop();
    marked = await marking.run((job) => markClass(text, folder, job));
  }

  async function edit(): Promise<void> {
    (await import('../editor/editor.svelte.ts')).editor.open(text);
    onclose();
  }
</script>

<Dialog title={master.title} {onclose}>
  <div class="stack desk">
    <p>{t('desk.about', { count: master.steps.length, marks: outOf(master) })}</p>
    <div class="row">
      <button onclick={() => (isPrinting = true)}>{t('paper.forNames')}</button>
      {#if !dock.isEditing}<button onclick={edit}>{t('editor.edit')}</button>{/if}
    </div>
    <section class="stack">
      <h3>{t('desk.handOut')}</h3>
      <HandOut {text} {master} runner={trying} />
    </section>
    <section class="stack">
      <h3>{t('desk.mark')}</h3>
      {#if marking.progress}
        <Progress runner={marking} />
      {:else}
        <div class="row">
          <button data-testid="mark" onclick={markFolder}>{t('desk.mark.button')}</button>
          <span class="muted small">{t('desk.mark.about')}</span>
        </div>
      {/if}
    </section>
  </div>
</Dialog>
{#if isPrinting}
  <PaperDialog offered={[{ title: master.title, lesson: master }]} onclose={() => (isPrinting = false)} />
{/if}
{#if marked}<Marks {marked} onclose={() => (marked = undefined)} />{/if}

<style>
  .desk {
    width: 44rem;
    max-width: 100%;
    overflow-wrap: anywhere;
  }

  .stack {
    grid-template-columns: minmax(0, 1fr);
  }

  section {
    gap: 0.5rem;
    padding-top: 0.7rem;
    border-top: 1px solid var(--grid);
  }

  .row {
    flex-wrap: wrap;
  }
</style>
