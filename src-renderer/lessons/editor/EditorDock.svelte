<!-- @component The editor, or the player while a draft is tried. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { work } from '#renderer/files/work.svelte.ts';
  import { challenge } from '#renderer/state/challenge.svelte.ts';
  import { dock } from '../dock.svelte.ts';
  import Dock from '../Dock.svelte';
  import { player } from '../player.svelte.ts';
  import DraftList from './DraftList.svelte';
  import DraftView from './DraftView.svelte';
  import { editor } from './editor.svelte.ts';

  onDestroy(() => (dock.isEditing = false));

  // A set-up code can start a round of the challenge.
  $effect(() => {
    if (challenge.round) dock.isEditing = false;
  });

  // The player and the challenge park free play for themselves.
  $effect(() => {
    if (!editor.editing) return;
    return () => {
      if (player.entry || challenge.round) return;
      work.resumeFreePlay();
      work.generation++;
    };
  });
</script>

{#if player.entry}
  <Dock />
{:else if editor.editing}
  {#key editor.editing}<DraftView editing={editor.editing} />{/key}
{:else}
  <DraftList />
{/if}
