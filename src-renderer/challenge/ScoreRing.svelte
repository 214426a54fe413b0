<!-- @component The score, counted up from 0 while a ring fills and the stars land. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { cubicOut } from 'svelte/easing';
  import { prefersReducedMotion, Tween } from 'svelte/motion';
  import { t } from '#contract/text.ts';
  import Stars from './Stars.svelte';
  import { starsFor } from './stars.ts';
  import { scoreText } from './text.ts';

  let { score, children }: { score: number; children: Snippet } = $props();

  const COUNT_MS = 1400;

  const counted = new Tween(0, { easing: cubicOut });
  const shown = $derived(Math.round(counted.current));

  onMount(() => void counted.set(score, { duration: prefersReducedMotion.current ? 0 : COUNT_MS }));
</script>

<div class="row whole">
  <div
    class={['ring', { starred: starsFor(shown) > 0 }]}
    role="img"
    aria-label={t('challenge.scored', { score: scoreText(score) })}
  >
    <svg viewBox="-50 -50 100 100">
      <circle r="45" />
      <circle r="45" pathLength="100" stroke-dasharray="{counted.current} 100" />
    </svg>
    <b class="figure">{scoreText(shown)}</b>
  </div>
  <div>
    <div class="stars"><Stars score={shown} /></div>
    {@render children()}
  </div>
</div>

<style>
  .whole {
    gap: 0.9rem;
  }

  .ring {
    display: grid;
    flex: none;
    place-items: center;
    width: 5.6rem;
    color: var(--accent);
  }

  .starred {
    color: var(--good);
  }

  .ring > * {
    grid-area: 1 / 1;
  }

  svg {
    rotate: -90deg;
    fill: none;
    stroke: currentColor;
    stroke-width: 9;
  }

  circle:first-child {
    stroke: var(--sunken);
  }

  b {
    font-size: 1.35rem;
    font-weight: 720;
    white-space: nowrap;
  }

  .stars {
    display: flex;
    font-size: 1.55rem;
  }

  @media (max-width: 640px) {
    .ring {
      width: 4rem;
    }

    b {
      font-size: 1rem;
    }

    .stars {
      font-size: 1.2rem;
    }
  }
</style>
