<!-- @component A button that opens a small sheet of settings. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Component, Snippet } from 'svelte';

  interface Props {
    label: string;
    /** On the button, if that shows the current choice. */
    text?: string;
    /** On the button, in place of any words. */
    icon?: Component;
    /** In rem. */
    width?: number;
    children: Snippet;
  }

  let { label, text, icon: Icon, width = 22, children }: Props = $props();

  const MARGIN = 6;
  const id = $props.id();
  let button: HTMLButtonElement;
  let sheet: HTMLElement;
  let isOpen = $state(false);

  /** Opens towards the middle of the window, where there is most room. */
  function place(): void {
    const { top, right, bottom, left } = button.getBoundingClientRect();
    const opensDown = top < innerHeight / 2;
    const opensRight = left < innerWidth / 2;
    const inWindow = (offset: number): string => `min(${offset}px, 100vw - var(--width) - ${MARGIN}px)`;
    Object.assign(sheet.style, {
      top: opensDown ? `${bottom + MARGIN}px` : 'auto',
      bottom: opensDown ? 'auto' : `${innerHeight - top + MARGIN}px`,
      left: opensRight ? inWindow(left) : 'auto',
      right: opensRight ? 'auto' : inWindow(innerWidth - right),
      maxHeight: `${(opensDown ? innerHeight - bottom : top) - 2 * MARGIN}px`,
    });
  }

  function onbeforetoggle({ newState }: ToggleEvent): void {
    isOpen = newState === 'open';
    if (isOpen) place();
  }

  // A phone has been turned, or its keyboard has come up. The button may take a frame or two to find its place.
  $effect(() => {
    if (!isOpen) return;
    let frame = 0;
    const observer = new ResizeObserver(() => (frame = requestAnimationFrame(place)));
    observer.observe(document.documentElement);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  });
</script>

<button
  bind:this={button}
  class={{ quiet: Icon }}
  popovertarget={id}
  aria-expanded={isOpen}
  aria-label={Icon && label}
  title={Icon || text ? label : undefined}
>
  {#if Icon}<Icon />{:else}{text ?? label}<ChevronDown />{/if}
</button>
<div
  {id}
  class="card"
  popover="auto"
  role="group"
  aria-label={label}
  style:--width="min({width}rem, 100vw - {2 * MARGIN}px)"
  bind:this={sheet}
  {onbeforetoggle}
>
  {#if isOpen}<div class="stack">{@render children()}</div>{/if}
</div>

<style>
  [popover] {
    width: var(--width);
    margin: 0;
    padding: 0.9rem;
    box-shadow: var(--shadow);
    color: inherit;
  }
</style>
