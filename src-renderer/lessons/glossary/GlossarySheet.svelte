<script lang="ts">
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { findTerm } from './glossary.ts';
  import { lookUp } from './look-up.svelte.ts';
  import TermList from './TermList.svelte';

  const entry = $derived(findTerm(lookUp.words ?? ''));
</script>

<Dialog title={entry?.term ?? 'Glossary'} onclose={() => (lookUp.words = undefined)}>
  <div class="stack">
    {#if entry}
      <p>{entry.meaning}</p>
      <button onclick={() => (lookUp.words = '')}>Show the whole glossary</button>
    {:else}
      <TermList takesFocus />
    {/if}
  </div>
</Dialog>

<style>
  div {
    width: 34rem;
    max-width: 100%;
  }

  p {
    line-height: 1.45;
  }

  button {
    justify-self: start;
  }
</style>
