<script lang="ts">
  import type { Snippet } from 'svelte';

  let { summary, children }: { summary: string; children: Snippet } = $props();
</script>

<details>
  <summary class="small">{summary}</summary>
  <div class="stack">{@render children()}</div>
</details>

<style>
  summary {
    align-content: center;
    min-height: var(--compact-height);
    color: var(--muted);
    font-weight: 550;
    cursor: pointer;
  }

  .stack {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    margin-top: 0.2rem;
  }
</style>
