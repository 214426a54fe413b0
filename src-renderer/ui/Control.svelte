<!-- @component A part of the screen that a lesson step may leave out. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ControlName } from '#contract/controls.ts';
  import { controls } from '#renderer/state/controls.svelte.ts';

  let { name, children }: { name: ControlName; children: Snippet } = $props();
</script>

{#if controls.shows(name)}{@render children()}{/if}
