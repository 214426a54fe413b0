<!-- @component A measure, and the values that it may have. -->
<script lang="ts">
  import type { Edit } from '#contract/lessons/editing/draft.ts';
  import type { Path } from '#contract/lessons/lesson.ts';
  import { METRICS, type MetricName } from '#contract/lessons/metrics.ts';
  import type { Condition } from '#contract/lessons/schema.ts';
  import { t } from '#contract/text.ts';
  import { Query } from '#renderer/state/query.svelte.ts';
  import { session } from '#renderer/state/session.svelte.ts';
  import { shortFigure } from '#renderer/ui/format.ts';
  import NumberField from '#renderer/ui/NumberField.svelte';
  import Select from '#renderer/ui/Select.svelte';
  import { draftScope, stepScope } from '../scope.ts';
  import Amount from './Amount.svelte';

  let { path, condition, isGoal = false }: { path: Path; condition: Condition; isGoal?: boolean } = $props();

  const LIMITS = ['is', 'atLeast', 'atMost'] as const;
  const RELATIONS = { atMost: ['atMost'], atLeast: ['atLeast'], is: ['is'], between: ['atLeast', 'atMost'] };
  type Relation = keyof typeof RELATIONS;

  const { editing } = draftScope();
  const scope = stepScope();
  const name = $derived(condition.number ?? '');
  const limits = $derived(LIMITS.filter((limit) => condition[limit] !== undefined));
  const relation: string = $derived(limits.length > 1 ? 'between' : limits[0]);
  const relations = $derived(
    Object.fromEntries(
      (Object.keys(RELATIONS) as Relation[]).map((key) => [key, t(`editor.relation.${key}`)]),
    ),
  );

  const now = new Query(
    'measure',
    () => {
      const { experiment } = session;
      const { at, ...quantity } = scope.step.numbers[name] ?? { measure: name as MetricName };
      const isLive = isGoal && !at && experiment.lab === scope.start.lab && quantity.measure in METRICS;
      return isLive ? { quantity, experiment } : undefined;
    },
    { isAside: true },
  );

  function relate(wanted: string): void {
    const keys: string[] = RELATIONS[wanted as Relation];
    const any = condition[limits[0]] ?? 0;
    editing.set(
      ...LIMITS.map((key): Edit => [
        [...path, key],
        keys.includes(key) ? (condition[key] ?? any) : undefined,
      ]),
    );
  }
</script>

<Amount path={[...path, 'number']} label={t('editor.measure')} value={name} {isGoal} mayBeFixed={false} />
<div class="row limits">
  <Select label={t('editor.relation')} options={relations} value={relation} onchange={relate} isLabelHidden />
  {#each limits as key (key)}
    {const value = $derived(condition[key] ?? 0)}
    {#if typeof value === 'number'}
      <NumberField
        label={t(`editor.limit.${key}`)}
        {value}
        min={-1e300}
        max={1e300}
        width="4.6rem"
        onchange={(typed) => editing.set([[...path, key], typed])}
      />
    {:else}
      <Amount path={[...path, key]} label={t(`editor.limit.${key}`)} {value} {isGoal} />
    {/if}
  {/each}
</div>
{#if isGoal}
  <p class="muted small figure">
    {t('editor.goal.now', { value: now.reply === undefined ? '–' : shortFigure(now.reply) })}
  </p>
{/if}

<style>
  .limits {
    flex-wrap: wrap;
    gap: 0.3rem;
  }
</style>
