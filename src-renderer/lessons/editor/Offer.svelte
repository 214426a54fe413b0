<!-- @component A large button, with a line on what it leads to. -->
<script lang="ts">
  import type { Component } from 'svelte';

  interface Props {
    icon: Component;
    label: string;
    about: string;
    onclick: (event: MouseEvent) => void;
  }

  let { icon: Icon, label, about, onclick }: Props = $props();

  const id = $props.id();
</script>

<button aria-label={label} aria-describedby={id} {onclick}>
  <span class="icon"><Icon /></span>
  <b>{label}</b>
  <span {id} class="muted small">{about}</span>
</button>

<style>
  button {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0 0.7rem;
    padding: 0.55rem 0.7rem;
    font-weight: 400;
    text-align: left;
    white-space: normal;
  }

  .icon {
    display: flex;
    grid-row: span 2;
    padding: 0.45rem;
    border-radius: 0.5rem;
    background: var(--accent-wash);
    color: var(--accent);
    font-size: 1.15rem;
  }

  b {
    font-weight: 600;
  }
</style>
