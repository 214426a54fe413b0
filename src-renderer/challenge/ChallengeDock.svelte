<script lang="ts">
  import { onDestroy } from 'svelte';
  import { LEVELS } from '#contract/challenge/levels.ts';
  import { t } from '#contract/text.ts';
  import DockFrame from '#renderer/lessons/DockFrame.svelte';
  import { challenge } from '#renderer/state/challenge.svelte.ts';
  import { game } from './game.svelte.ts';
  import LevelTiles from './LevelTiles.svelte';
  import Reveal from './Reveal.svelte';
  import RoundView from './RoundView.svelte';
  import { levelTitle } from './text.ts';

  const { round } = $derived(challenge);
  const { result } = $derived(game);
  const back = $derived(
    round
      ? { label: t('challenge.levels'), go: () => game.leave() }
      : { label: t('dock.all'), go: () => (challenge.isOpen = false) },
  );
  const phase = $derived(
    round && (result ? 'reveal' : LEVELS[round.level].start.weights ? 'answer' : 'play'),
  );

  onDestroy(() => {
    game.leave();
    challenge.isOpen = false;
  });
</script>

<DockFrame
  title={round ? levelTitle(round.level) : t('challenge.name')}
  {back}
  {phase}
  page={result ?? round}
>
  {#if !round}
    <LevelTiles />
  {:else if result}
    <Reveal {round} {result} />
  {:else}
    <RoundView {round} />
  {/if}
</DockFrame>
