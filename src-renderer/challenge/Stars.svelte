<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import { t } from '#contract/text.ts';
  import { starsFor, THRESHOLDS } from './stars.ts';

  let { score }: { score: number | undefined } = $props();

  const stars = $derived(starsFor(score));
</script>

<span class="stars" role="img" aria-label={t('challenge.stars', { stars, count: THRESHOLDS.length })}>
  {#each THRESHOLDS as threshold, place (threshold)}
    <span class={{ earned: place < stars }}><Star /></span>
  {/each}
</span>

<style>
  span {
    display: inline-flex;
  }

  .stars {
    gap: 0.08em;
    color: color-mix(in srgb, var(--muted) 60%, transparent);
  }

  .earned {
    color: var(--negative);
  }

  .earned :global(svg) {
    fill: var(--negative-fill);
  }

  @media (prefers-reduced-motion: no-preference) {
    .earned {
      animation: land 0.4s ease-out;
    }
  }

  @keyframes land {
    40% {
      scale: 1.5;
      rotate: -15deg;
    }
  }
</style>
