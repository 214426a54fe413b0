<!-- @component Words that open the glossary at their entry. -->
<script lang="ts">
  import { lookUp } from './look-up.svelte.ts';

  let { words }: { words: string } = $props();
</script>

<button type="button" aria-haspopup="dialog" onclick={() => (lookUp.words = words)}>{words}</button>

<style>
  button,
  button:hover:enabled {
    display: inline;
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 0.2rem;
    background: none;
    font: inherit;
    text-decoration: underline dotted var(--accent) 0.1em;
    text-underline-offset: 0.2em;
    cursor: help;
  }

  button:hover:enabled {
    color: var(--accent);
  }
</style>
