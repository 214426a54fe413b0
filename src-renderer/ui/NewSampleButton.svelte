<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { provideCommands } from '#renderer/state/commands.ts';
  import { newSample } from '#renderer/state/seed.ts';

  let { label = 'New sample' }: { label?: string } = $props();

  provideCommands({ newSample });
</script>

<button onclick={newSample}><Dices />{label}</button>
