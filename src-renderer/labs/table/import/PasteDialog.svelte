<script lang="ts">
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { importer, importText } from './importer.svelte.ts';

  const EXAMPLE = 'area, price\n50, 2.1\n72, 3.0';
  const id = $props.id();
  let text = $state('');
</script>

<Dialog title="Paste a table" onclose={() => importer.cancel()}>
  <div class="stack">
    <label for={id}>Copy some cells in a spreadsheet and paste them here, or type one row a line.</label>
    <!-- svelte-ignore a11y_autofocus (pasting into it is the dialog's one purpose) -->
    <textarea {id} rows="9" spellcheck="false" autofocus placeholder={EXAMPLE} bind:value={text}></textarea>
    <button class="primary" disabled={text.trim() === ''} onclick={() => importText(text)}>Read it</button>
  </div>
</Dialog>

<style>
  textarea {
    padding: 0.5rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: 0.5rem;
    background: var(--surface);
    resize: none;
    white-space: pre;
  }
</style>
