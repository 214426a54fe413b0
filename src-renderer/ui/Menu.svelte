<!-- @component A button that opens a small sheet of settings. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Snippet } from 'svelte';

  let { label, children }: { label: string; children: Snippet } = $props();

  const MARGIN = 6;
  const id = $props.id();
  let button: HTMLButtonElement;
  let isOpen = $state(false);

  /** Opens towards the middle of the window, where there is most room. */
  function place({ currentTarget, newState }: ToggleEvent & { currentTarget: HTMLElement }): void {
    isOpen = newState === 'open';
    const { top, right, bottom, left } = button.getBoundingClientRect();
    const opensDown = top < innerHeight / 2;
    const opensRight = left < innerWidth / 2;
    Object.assign(currentTarget.style, {
      top: opensDown ? `${bottom + MARGIN}px` : 'auto',
      bottom: opensDown ? 'auto' : `${innerHeight - top + MARGIN}px`,
      left: opensRight ? `${left}px` : 'auto',
      right: opensRight ? 'auto' : `${innerWidth - right}px`,
      maxHeight: `${(opensDown ? innerHeight - bottom : top) - 2 * MARGIN}px`,
    });
  }
</script>

<button bind:this={button} popovertarget={id} aria-expanded={isOpen}>{label}<ChevronDown /></button>
<div {id} class="card" popover="auto" role="group" aria-label={label} onbeforetoggle={place}>
  {#if isOpen}<div class="stack">{@render children()}</div>{/if}
</div>

<style>
  [popover] {
    width: min(22rem, 90vw);
    margin: 0;
    padding: 0.9rem;
    box-shadow: var(--shadow);
    color: inherit;
  }
</style>
