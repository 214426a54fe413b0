<script lang="ts">
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { takeFocus } from '#renderer/ui/focus.ts';
  import { currentFile } from './current-file.svelte.ts';
  import { leaving, type Reason } from './leaving.svelte.ts';

  let { reason }: { reason: Reason } = $props();

  const WORDS: Record<Reason, { title: string; text: string; leave: string }> = {
    open: {
      title: 'Save your work first?',
      text: 'The file that you are opening will take the place of what is here.',
      leave: 'Open without saving',
    },
    close: {
      title: 'Save your work first?',
      text: 'Shrinkbox cannot autosave, so what is here will be gone when it closes.',
      leave: 'Close without saving',
    },
    'new-learner': {
      title: 'New learner',
      text: 'This clears the labs, the lesson answers, the name, the autosave and the list of recent files. Saved files stay where they are.',
      leave: 'Clear without saving',
    },
  };
  const { title, text, leave } = $derived(WORDS[reason]);
  const { name } = $derived(currentFile.lastSave);

  async function save(): Promise<void> {
    // Clearing takes a click of its own, so that a download can be seen to have arrived.
    if ((await currentFile.save()) && reason !== 'new-learner') leaving.answer(true);
  }
</script>

<Dialog {title} onclose={() => leaving.answer(false)}>
  <div class="stack">
    <p>{text}</p>
    <p class="muted">
      {#if currentFile.hasUnsavedWork}There is work here that is not in a file.
      {:else if name}Everything here is saved in “{name}”.
      {:else}There is nothing here to save.{/if}
    </p>
    <div class="row">
      <button onclick={() => leaving.answer(false)}>Cancel</button>
      {#if currentFile.hasUnsavedWork}
        <button onclick={() => leaving.answer(true)}>{leave}</button>
        <button class="primary" onclick={save} {@attach takeFocus}>Save</button>
      {:else}
        <button class="primary" onclick={() => leaving.answer(true)} {@attach takeFocus}>
          {reason === 'new-learner' ? 'Clear' : 'Continue'}
        </button>
      {/if}
    </div>
  </div>
</Dialog>

<style>
  .stack {
    max-width: 28rem;
    overflow-wrap: anywhere;
  }

  .row {
    flex-wrap: wrap;
    justify-content: end;
    margin-top: 0.3rem;
  }
</style>
