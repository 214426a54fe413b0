<!-- @component The classroom commands, and what they put on screen. -->
<script lang="ts">
  import { provideCommands } from '#renderer/state/commands.ts';
  import { presenter } from './presenter.svelte.ts';
  import SetupCodeDialog from './SetupCodeDialog.svelte';

  let isCodeOpen = $state(false);

  provideCommands({
    setupCode: () => (isCodeOpen = true),
    present: () => presenter.toggle(),
    coverReadouts: () => presenter.toggleCovers(),
  });
</script>

{#if isCodeOpen}<SetupCodeDialog onclose={() => (isCodeOpen = false)} />{/if}
