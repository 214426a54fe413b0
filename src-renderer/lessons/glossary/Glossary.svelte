<!-- @component Opens the glossary when it is asked for, and loads it only then. -->
<script lang="ts">
  import { provideCommands } from '#renderer/state/commands.ts';
  import { lookUp } from './look-up.svelte.ts';

  /** A control's name cannot also be a link, so the glossary opens at the one that has the focus. */
  function focusedName(): string {
    const control = document.activeElement as HTMLInputElement | null;
    return (control?.ariaLabel ?? control?.labels?.[0]?.textContent ?? '').trim();
  }

  provideCommands({ glossary: () => (lookUp.words = focusedName()) });

  const isOpen = $derived(lookUp.words !== undefined);
</script>

{#if isOpen}
  {#await import('./GlossarySheet.svelte') then { default: GlossarySheet }}<GlossarySheet />{/await}
{/if}
