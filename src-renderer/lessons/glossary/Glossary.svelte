<!-- @component Opens the glossary when it is asked for, and loads it only then. -->
<script lang="ts">
  import { provideCommands } from '#renderer/state/commands.ts';
  import { lookUp } from './look-up.svelte.ts';

  provideCommands({ glossary: () => (lookUp.words = '') });

  const isOpen = $derived(lookUp.words !== undefined);
</script>

{#if isOpen}
  {#await import('./GlossarySheet.svelte') then { default: GlossarySheet }}<GlossarySheet />{/await}
{/if}
