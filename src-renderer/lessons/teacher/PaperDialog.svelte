<script lang="ts">
  import type { WorkedStep } from '#contract/calls/lessons.ts';
  import type { Lesson } from '#contract/lessons/lesson.ts';
  import { printSheet, saveSheetAsPdf } from '#renderer/files/print.ts';
  import { messages } from '#renderer/state/messages.svelte.ts';
  import { worker } from '#renderer/state/worker.ts';
  import Checkbox from '#renderer/ui/Checkbox.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import RadioGroup from '#renderer/ui/RadioGroup.svelte';
  import type { Entry } from '../library.ts';
  import { workThrough } from '../own-lessons.ts';
  import Paper from './Paper.svelte';

  let { entries, onclose }: { entries: Entry[]; onclose: () => void } = $props();

  const KINDS = { worksheet: 'Worksheet', key: 'Answer key' };

  let kind = $state<keyof typeof KINDS>('worksheet');
  const isTicked = $state<Record<string, boolean>>({});
  let isBusy = $state(false);
  const chosen = $derived(entries.filter(({ id }) => isTicked[id]));

  /** A worksheet quotes nothing that comes after a task, so no network need be trained for it. */
  const setUp = ({ steps }: Lesson): Promise<WorkedStep[]> =>
    Promise.all(
      steps.map(async (step) => ({
        before: await worker.ask('stepNumbers', step),
        after: {},
        solved: step.start,
      })),
    );

  async function make(isPdf: boolean): Promise<void> {
    const [isKey, name] = [kind === 'key', `Shrinkbox ${KINDS[kind].toLowerCase()}.pdf`];
    isBusy = true;
    await messages.attempt('Could not work out the lessons’ numbers.', async () => {
      const lessons = await Promise.all(
        chosen.map(async (entry) => ({ entry, worked: await (isKey ? workThrough : setUp)(entry.lesson) })),
      );
      await (isPdf ? saveSheetAsPdf(name, Paper, { lessons, isKey }) : printSheet(Paper, { lessons, isKey }));
    });
    isBusy = false;
  }
</script>

<Dialog title="Worksheet and answer key" {onclose}>
  <div class="stack">
    <RadioGroup label="Sheet" options={KINDS} value={kind} onchange={(picked) => (kind = picked)} />
    <div class="lessons" role="group" aria-label="Lessons to include">
      {#each entries as { id, title } (id)}
        <Checkbox label={title} checked={isTicked[id] ?? false} onchange={(isOn) => (isTicked[id] = isOn)} />
      {/each}
    </div>
    <div class="row">
      <button class="primary" disabled={chosen.length === 0} onclick={() => isBusy || make(false)}>
        Print
      </button>
      <button disabled={chosen.length === 0} onclick={() => isBusy || make(true)}>Save as PDF</button>
      <span class="muted small" role="status">
        {isBusy ? 'Preparing…' : chosen.length === 0 ? 'Tick a lesson or more.' : ''}
      </span>
    </div>
  </div>
</Dialog>

<style>
  .lessons {
    display: grid;
    gap: 0.45rem;
  }
</style>
