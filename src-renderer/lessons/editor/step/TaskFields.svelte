<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import { solutionFrom } from '#contract/lessons/editing/from-lab.ts';
  import { usualTask, withSolution } from '#contract/lessons/editing/parts.ts';
  import type { Solution, WrittenStep } from '#contract/lessons/schema.ts';
  import { t } from '#contract/text.ts';
  import { session } from '#renderer/state/session.svelte.ts';
  import Checkbox from '#renderer/ui/Checkbox.svelte';
  import Faults from '../fields/Faults.svelte';
  import List from '../fields/List.svelte';
  import Prose from '../fields/Prose.svelte';
  import { showInLab } from '../lab.ts';
  import { draftScope, stepScope } from '../scope.ts';
  import GoalFields from './GoalFields.svelte';

  let { task }: { task: NonNullable<WrittenStep['task']> } = $props();

  /** The λ that meets such a goal differs with the data, so the teacher's own would not do for a learner. */
  const NEAR_BEST: unknown[] = ['errorOverBest', 'scoreOverWinner'];

  const { editing } = draftScope();
  const scope = stepScope();
  const { goals = [], solution = {} } = $derived(task);
  const { lab } = $derived(scope.start);
  const hasWinner = $derived(lab !== 'geometry' && lab !== 'cures');

  const solveBy = (steps: Solution): void => editing.change(withSolution(editing.draft, scope.index, steps));

  function record(): void {
    const { isAssignment } = editing.draft;
    const useWinner = (isAssignment && goals.some(({ number }) => NEAR_BEST.includes(number))) || undefined;
    solveBy({ ...solutionFrom(scope.start, session.experiment, isAssignment), useWinner });
  }
</script>

<Prose path={scope.at('task', 'do')} label={t('editor.do')} />
<List
  path={scope.at('task', 'goals')}
  items={goals}
  fewest={1}
  most={8}
  labelOf={(number) => t('editor.goal', { number })}
  addLabel={t('editor.goal.add')}
  fresh={() => usualTask(lab).goal}
>
  {#snippet item({ value, path, label })}<GoalFields goal={value} {path} {label} />{/snippet}
</List>
<div class="solution small" role="group" aria-label={t('editor.solution')}>
  <b>{t('editor.solution')}</b>
  <p class="muted">{t('editor.solution.about')}</p>
  <div class="row">
    <button disabled={session.experiment.lab !== lab} onclick={record}>{t('editor.solution.record')}</button>
    <button disabled={!scope.worked} onclick={() => scope.worked && showInLab(scope.worked.solved)}>
      {t('editor.lab.show')}
    </button>
  </div>
  {#if hasWinner}
    <Checkbox
      label={t('editor.solution.useWinner')}
      checked={solution.useWinner ?? false}
      onchange={(isOn) => solveBy({ ...solution, useWinner: isOn || undefined })}
    />
  {/if}
  <div role="status">
    {#if scope.worked}<p class="row works"><CircleCheck />{t('editor.solution.works')}</p>{/if}
    <Faults path={scope.at('task')} />
  </div>
</div>

<style>
  .solution {
    display: grid;
    gap: 0.3rem;
    padding: 0.4rem 0.5rem;
    border-radius: 0.5rem;
    background: var(--sunken);
  }

  b {
    font-weight: 600;
  }

  .row {
    flex-wrap: wrap;
    gap: 0.3rem;
  }

  .works {
    color: var(--good);
  }
</style>
