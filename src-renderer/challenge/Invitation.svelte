<!-- @component The way into the challenge, in the list of lessons. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import { t } from '#contract/text.ts';
  import { work } from '#renderer/files/work.svelte.ts';
  import { challenge } from '#renderer/state/challenge.svelte.ts';
  import { ALL_STARS, starsIn } from './stars.ts';

  const stars = $derived(starsIn(work.parts.plays));
</script>

<button data-testid="challenge" onclick={() => (challenge.isOpen = true)}>
  <Trophy />
  <span>
    <b>{t('challenge.name')}</b>
    <span class="muted small">
      {stars > 0 ? t('challenge.stars', { stars, count: ALL_STARS }) : t('challenge.invitation')}
    </span>
  </span>
</button>

<style>
  button {
    flex: none;
    gap: 0.6rem;
    justify-content: start;
    padding-block: 0.35rem;
    text-align: left;
    white-space: normal;
  }

  button > :global(svg) {
    color: var(--negative);
    font-size: 1.3em;
  }

  b {
    display: block;
    font-weight: 650;
  }

  .small {
    font-weight: 400;
  }
</style>
