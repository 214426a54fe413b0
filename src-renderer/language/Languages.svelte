<!-- @component Opens the choice of language when it is asked for, and loads it only then. -->
<script lang="ts">
  import { provideCommands } from '#renderer/state/commands.ts';
  import { language } from './language.svelte.ts';

  provideCommands({ language: () => (language.isDialogOpen = true) });
</script>

{#if language.isDialogOpen}
  {#await import('./LanguageDialog.svelte') then { default: LanguageDialog }}<LanguageDialog />{/await}
{/if}
