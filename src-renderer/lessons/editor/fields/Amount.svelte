<!-- @component A number of the file: one that is typed, or a measure. -->
<script lang="ts">
  import type { Experiment } from '#contract/experiment.ts';
  import { experimentOf } from '#contract/lessons/editing/draft.ts';
  import { changesFrom } from '#contract/lessons/editing/from-lab.ts';
  import { withNumber } from '#contract/lessons/editing/parts.ts';
  import type { Path } from '#contract/lessons/lesson.ts';
  import type { MetricName } from '#contract/lessons/metrics.ts';
  import type { WrittenNumber } from '#contract/lessons/schema.ts';
  import { t } from '#contract/text.ts';
  import { Query } from '#renderer/state/query.svelte.ts';
  import { session } from '#renderer/state/session.svelte.ts';
  import { closingMenu } from '#renderer/ui/closing-menu.ts';
  import Menu from '#renderer/ui/Menu.svelte';
  import NumberField from '#renderer/ui/NumberField.svelte';
  import Select from '#renderer/ui/Select.svelte';
  import { inWords } from '../../wording.ts';
  import { showInLab } from '../lab.ts';
  import { draftScope, stepScope } from '../scope.ts';
  import Faults from './Faults.svelte';
  import MeasureList from './MeasureList.svelte';
  import { describe, OF_WEIGHTS, subjectsOf } from './measures.ts';

  interface Props {
    path: Path;
    label: string;
    value: number | string;
    /** A goal is read from the lab as the learner leaves it. Anything else is read from the lab as it was picked. */
    isGoal?: boolean;
    mayBeFixed?: boolean;
  }

  let { path, label, value, isGoal = false, mayBeFixed = true }: Props = $props();

  /** More would not make a usable list. */
  const MOST_WEIGHTS = 700;
  const { editing } = draftScope();
  const scope = stepScope();

  const number = $derived.by((): WrittenNumber | undefined => {
    if (typeof value === 'number') return undefined;
    return Object.hasOwn(scope.step.numbers, value)
      ? scope.step.numbers[value]
      : { measure: value as MetricName };
  });
  const changes = (): WrittenNumber['at'] => {
    const isSameLab = session.experiment.lab === scope.start.lab;
    const changed = isSameLab ? changesFrom(scope.start, session.experiment, editing.draft.isAssignment) : {};
    return Object.keys(changed).length > 0 ? changed : undefined;
  };
  const labAt = (at: WrittenNumber['at']): Experiment =>
    (typeof at === 'object' && experimentOf(scope.start, at)) || scope.start;
  const onScreen = $derived(session.experiment.lab === scope.start.lab ? session.experiment : scope.start);

  const weights = new Query('weightNames', () =>
    number && OF_WEIGHTS.includes(number.measure) ? labAt(number.at) : undefined,
  );
  const subjects = $derived.by(() => {
    if (!number) return undefined;
    const names = weights.reply?.slice(0, MOST_WEIGHTS) ?? [];
    const all = { '': t('editor.measure.allWeights') };
    const options =
      subjectsOf(number.measure) ?? (names.length > 0 ? { ...all, ...Object.fromEntries(names) } : {});
    const own = number.of?.join(', ');
    return own === undefined || Object.hasOwn(options, own) ? options : { ...options, [own]: own };
  });
  const present = $derived(typeof value === 'string' && !isGoal ? scope.worked?.before[value] : undefined);

  const pick = (picked: WrittenNumber): void =>
    editing.change(withNumber(editing.draft, scope.index, path, picked));
</script>

<div class="amount">
  <div class="row">
    <Menu {label} text={number ? describe(number) : t('editor.measure.fixed')} width={25}>
      <MeasureList
        experiment={isGoal ? onScreen : labAt(changes())}
        onpick={(picked, isNew) => pick(isNew && !isGoal ? { ...picked, at: changes() } : picked)}
      >
        {#if mayBeFixed}
          <button
            class="quiet fixed"
            onclick={closingMenu(() => editing.set([path, Number((present ?? 0).toPrecision(3))]))}
          >
            {t('editor.measure.fixed')}
          </button>
        {/if}
      </MeasureList>
    </Menu>
    {#if typeof value === 'number'}
      <NumberField
        {label}
        {value}
        min={-1e300}
        max={1e300}
        onchange={(typed) => editing.set([path, typed])}
      />
    {:else if number && present !== undefined}
      <b class="figure">{inWords(number.measure, present)}</b>
    {/if}
  </div>
  {#if number && subjects && Object.keys(subjects).length > 0}
    <Select
      label={t('editor.measure.of')}
      options={subjects}
      value={number.of?.join(', ') ?? ''}
      onchange={(name) => pick({ measure: number.measure, of: name ? [name] : undefined, at: number.at })}
    />
  {/if}
  {#if typeof number?.at === 'object'}
    <div><button onclick={() => showInLab(labAt(number.at))}>{t('editor.lab.show')}</button></div>
  {/if}
  <Faults {path} />
</div>

<style>
  .amount {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }

  .row > :global(button) {
    flex: 1;
    justify-content: space-between;
    min-width: 0;
    text-align: left;
    white-space: normal;
  }

  b {
    color: var(--accent);
    white-space: nowrap;
  }

  .fixed {
    justify-content: start;
  }
</style>
