<!-- @component Shows a table on its way in, whichever lab is on screen, and takes one pasted into the Table lab. -->
<script lang="ts">
  import { controls } from '#renderer/state/controls.svelte.ts';
  import { session } from '#renderer/state/session.svelte.ts';
  import ImportDialog from './ImportDialog.svelte';
  import { importer, importText } from './importer.svelte.ts';
  import PasteDialog from './PasteDialog.svelte';

  function onpaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const isElsewhere = (event.target as Element).closest('input[type="text"], textarea, dialog');
    const isWanted =
      importer.isPasting ||
      (session.experiment.lab === 'table' && controls.shows('scenario') && !isElsewhere);
    if (!isWanted || !/[\r\n]/.test(text.trim())) return;
    event.preventDefault();
    void importText(text);
  }
</script>

<svelte:window {onpaste} />

{#if importer.draft}
  {#key importer.count}<ImportDialog {...importer.draft} />{/key}
{:else if importer.isPasting}
  <PasteDialog />
{/if}
