<script lang="ts">
  import { onDestroy } from 'svelte';
  import { t } from '#contract/text.ts';
  import { challenge } from '#renderer/state/challenge.svelte.ts';
  import { Answering } from './assignments/answering.svelte.ts';
  import AnswerView from './assignments/AnswerView.svelte';
  import HandIn from './assignments/HandIn.svelte';
  import NamePage from './assignments/NamePage.svelte';
  import { needsName } from './assignments/records.ts';
  import Closing from './Closing.svelte';
  import { dock } from './dock.svelte.ts';
  import DockFrame from './DockFrame.svelte';
  import LessonList from './LessonList.svelte';
  import { player } from './player.svelte.ts';
  import StepDots from './StepDots.svelte';
  import StepView from './step/StepView.svelte';

  const { entry, attempt } = $derived(player);
  const isNaming = $derived(entry !== undefined && needsName(entry));

  onDestroy(() => player.leave());
</script>

{#if entry}
  <DockFrame
    title={entry.title}
    back={{ label: t(dock.isEditing ? 'editor.back' : 'dock.all'), go: () => player.leave() }}
    phase={isNaming ? undefined : attempt?.phase}
    page={attempt ?? entry}
  >
    {#snippet steps()}{#if !isNaming}<StepDots {entry} />{/if}{/snippet}
    {#if isNaming}
      <NamePage {entry} />
    {:else if attempt instanceof Answering}
      <AnswerView answering={attempt} onnext={() => player.go(entry, player.index + 1)} />
    {:else if attempt}
      <StepView {attempt} onnext={() => player.go(entry, player.index + 1)} />
    {:else if entry.lesson.assignment}
      <HandIn {entry} />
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
