<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Minimize from '@lucide/svelte/icons/minimize';
  import { appearance } from '#renderer/state/appearance.svelte.ts';
  import IconButton from '#renderer/ui/IconButton.svelte';
  import { presenter } from './presenter.svelte.ts';
</script>

{#if appearance.isPresenting}
  <IconButton
    label="{presenter.coversAll ? 'Reveal' : 'Hide'} the readouts"
    icon={presenter.coversAll ? Eye : EyeOff}
    onclick={() => presenter.toggleCovers()}
  />
  <IconButton label="Leave presenter mode" icon={Minimize} onclick={() => presenter.toggle()} />
{/if}
