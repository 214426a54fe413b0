<script lang="ts">
  import type { Component } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  let { label, icon: Icon, ...rest }: HTMLButtonAttributes & { label: string; icon: Component } = $props();
</script>

<button class="quiet" aria-label={label} title={label} {...rest}><Icon /></button>

<style>
  button {
    flex: none;
    aspect-ratio: 1;
    padding: 0;
  }
</style>
