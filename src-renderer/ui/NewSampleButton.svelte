<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { provideCommands } from '#renderer/state/commands.ts';
  import { newSample } from '#renderer/state/seed.ts';

  provideCommands({ newSample });
</script>

<button onclick={newSample}><Dices />New sample</button>
