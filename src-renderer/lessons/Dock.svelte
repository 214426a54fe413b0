<script lang="ts">
  import { onDestroy } from 'svelte';
  import { t } from '#contract/text.ts';
  import { challenge } from '#renderer/state/challenge.svelte.ts';
  import Closing from './Closing.svelte';
  import DockFrame from './DockFrame.svelte';
  import LessonList from './LessonList.svelte';
  import { player } from './player.svelte.ts';
  import StepDots from './StepDots.svelte';
  import StepView from './step/StepView.svelte';

  const { entry, attempt } = $derived(player);

  onDestroy(() => player.leave());
</script>

{#if entry}
  <DockFrame
    title={entry.title}
    back={{ label: t('dock.all'), go: () => player.leave() }}
    phase={attempt?.phase}
    page={attempt ?? entry}
  >
    {#snippet steps()}<StepDots {entry} />{/snippet}
    {#if attempt}
      <StepView {attempt} onnext={() => player.go(entry, player.index + 1)} />
    {:else}
      <Closing {entry} />
    {/if}
  </DockFrame>
{:else if challenge.isOpen}
  {#await import('../challenge/ChallengeDock.svelte') then { default: ChallengeDock }}<ChallengeDock
    />{/await}
{:else}
  <DockFrame title={t('dock.name')} page={undefined}><LessonList /></DockFrame>
{/if}
