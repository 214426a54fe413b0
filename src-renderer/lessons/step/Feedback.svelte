<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import History from '@lucide/svelte/icons/history';
  import { bringIntoView } from '../focus.ts';
  import Passage from '../Passage.svelte';

  const ICONS = { good: CircleCheck, wrong: CircleAlert, old: History };

  let {
    heading,
    text,
    tone = 'wrong',
  }: { heading: string; text?: string; tone?: keyof typeof ICONS } = $props();

  const Icon = $derived(ICONS[tone]);
</script>

<div class={tone} {@attach tone === 'wrong' && bringIntoView}>
  <b class="row">
    <Icon />{heading}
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

  .old {
    --tone: var(--muted);
    color: var(--muted);
  }

  b {
    gap: 0.35rem;
    color: var(--tone);
  }
</style>
