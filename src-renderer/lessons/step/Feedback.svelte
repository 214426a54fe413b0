<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import { bringIntoView } from '../focus.ts';
  import Passage from '../Passage.svelte';

  let { heading, text, isGood = false }: { heading: string; text?: string; isGood?: boolean } = $props();
</script>

<div class={{ good: isGood }} {@attach !isGood && bringIntoView}>
  <b class="row">
    {#if isGood}<CircleCheck />{:else}<CircleAlert />{/if}{heading}
  </b>
  {#if text}<Passage {text} />{/if}
</div>

<style>
  div {
    --tone: var(--negative);
    padding-left: 0.6rem;
    border-left: 3px solid var(--tone);
    /* The buttons below it come into view with it. */
    scroll-margin-bottom: 3.5rem;
  }

  .good {
    --tone: var(--good);
  }

  b {
    gap: 0.35rem;
    color: var(--tone);
  }
</style>
