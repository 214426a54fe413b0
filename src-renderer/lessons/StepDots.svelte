<!-- @component Where the learner is in a lesson. Any step can be visited, so none can bar the way. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Send from '@lucide/svelte/icons/send';
  import { t } from '#contract/text.ts';
  import type { Entry } from './library.ts';
  import { player } from './player.svelte.ts';
  import { stepRecordOf } from './progress.ts';

  let { entry }: { entry: Entry } = $props();

  const { assignment } = $derived(entry.lesson);
</script>

<nav aria-label={t('lessons.steps')}>
  {#each entry.lesson.steps as step, index (step.id)}
    {const { isDone } = $derived(stepRecordOf(entry, step))}
    <button
      class={{ done: isDone && !assignment, answered: isDone && assignment }}
      title={step.title}
      aria-label={t(isDone ? (assignment ? 'assignment.stepAnswered' : 'lessons.stepDone') : 'lessons.step', {
        number: index + 1,
        title: step.title,
      })}
      aria-current={index === player.index ? 'step' : undefined}
      onclick={() => player.go(entry, index)}
    >
      <!-- In an assignment a tick could be taken for a verdict. -->
      {#if isDone && !assignment}<Check />{:else}{index + 1}{/if}
    </button>
  {/each}
  {#if assignment}
    {const count = $derived(entry.lesson.steps.length)}
    <button
      title={t('assignment.handIn')}
      aria-label={t('assignment.toHandIn')}
      aria-current={player.index === count ? 'step' : undefined}
      onclick={() => player.go(entry, count)}
    >
      <Send />
    </button>
  {/if}
</nav>

<style>
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
  }

  button {
    width: 1.8rem;
    min-height: 1.8rem;
    padding: 0;
    border-radius: 50%;
    color: var(--muted);
    font-size: 0.9rem;
  }

  .done {
    color: var(--good);
  }

  .answered,
  .answered:hover:enabled {
    border-color: var(--muted);
    background: var(--muted);
    color: var(--surface);
  }

  [aria-current],
  [aria-current]:hover:enabled {
    border: 2px solid var(--accent);
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 700;
  }
</style>
