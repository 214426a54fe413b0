<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import type { Flaw } from '#contract/lessons/editing/review.ts';

  let { flaws, id }: { flaws: Flaw[]; id?: string } = $props();
</script>

{#if flaws.length > 0}
  <div {id} data-fault>
    {#each flaws as { cause }, index (index)}<p class="small"><CircleAlert /><span>{cause}</span></p>{/each}
  </div>
{/if}

<style>
  p {
    display: flex;
    gap: 0.3rem;
    color: var(--bad);
  }

  p :global(.lucide) {
    margin-top: 0.1em;
  }
</style>
