<script lang="ts">
  import { t } from '#contract/text.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { importer, importText } from './importer.svelte.ts';

  const id = $props.id();
  let text = $state('');
</script>

<Dialog title={t('import.paste.title')} onclose={() => importer.cancel()}>
  <div class="stack">
    <label for={id}>{t('import.paste.help')}</label>
    <!-- svelte-ignore a11y_autofocus (pasting into it is the dialog's one purpose) -->
    <textarea
      {id}
      rows="9"
      spellcheck="false"
      autofocus
      placeholder={t('import.paste.example')}
      bind:value={text}></textarea>
    <button class="primary" disabled={text.trim() === ''} onclick={() => importText(text)}>
      {t('import.paste.read')}
    </button>
  </div>
</Dialog>

<style>
  textarea {
    resize: none;
    white-space: pre;
  }
</style>
