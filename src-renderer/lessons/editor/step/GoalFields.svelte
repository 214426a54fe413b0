<script lang="ts">
  import { isSame } from '#contract/lessons/changes.ts';
  import { settingsIn } from '#contract/lessons/editing/from-lab.ts';
  import { usualTask } from '#contract/lessons/editing/parts.ts';
  import type { Path } from '#contract/lessons/lesson.ts';
  import type { Goal } from '#contract/lessons/schema.ts';
  import { t } from '#contract/text.ts';
  import Select from '#renderer/ui/Select.svelte';
  import Condition from '../fields/Condition.svelte';
  import Faults from '../fields/Faults.svelte';
  import Prose from '../fields/Prose.svelte';
  import { draftScope, stepScope } from '../scope.ts';
  import { goalSettings } from './goal-settings.ts';

  let { goal, path, label }: { goal: Goal; path: Path; label: string } = $props();

  const { editing } = draftScope();
  const scope = stepScope();
  const settings = $derived(goalSettings(scope.start.lab));
  const place = $derived(settings.findIndex(({ has }) => isSame(has, goal.has)));
  const form = $derived(goal.has ? (place < 0 ? 'file' : `setting ${place}`) : 'measure');
  const forms = $derived({
    measure: t('editor.goal.ofMeasure'),
    ...Object.fromEntries(settings.map(({ label }, index) => [`setting ${index}`, label])),
    ...(form === 'file' && { file: t('editor.goal.fromFile') }),
  } as Record<string, string>);

  function reform(picked: string): void {
    const setting = settings.find((_, index) => picked === `setting ${index}`);
    const wanted = setting ? { has: setting.has } : usualTask(scope.start.lab).goal;
    editing.set([path, { ...wanted, otherwise: goal.otherwise }]);
  }
</script>

<div class="form small"><Select {label} options={forms} value={form} onchange={reform} /></div>
{#if form === 'file'}
  {#each settingsIn(goal.has) as [keys, value] (keys.join())}
    <code class="small">{keys.join('.')}: {JSON.stringify(value)}</code>
  {/each}
{:else if form === 'measure'}
  <Condition {path} condition={goal} isGoal />
{/if}
<Prose
  path={[...path, 'otherwise']}
  label={t('editor.goal.otherwise')}
  isOptional={editing.draft.isAssignment}
  isAfterTask
/>
<Faults {path} />

<style>
  .form > :global(.row) {
    flex-wrap: wrap;
    row-gap: 0.15rem;
  }

  .form :global(label) {
    font-weight: 600;
  }

  .form :global(select) {
    flex: auto;
  }
</style>
