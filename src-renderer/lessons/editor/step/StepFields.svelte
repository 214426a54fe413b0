<script lang="ts">
  import { MOST_MARKS } from '#contract/lessons/answers.ts';
  import { withKind, withTask } from '#contract/lessons/editing/parts.ts';
  import { kindOf, type AnswerKind } from '#contract/lessons/lesson.ts';
  import { t } from '#contract/text.ts';
  import Checkbox from '#renderer/ui/Checkbox.svelte';
  import NumberField from '#renderer/ui/NumberField.svelte';
  import Select from '#renderer/ui/Select.svelte';
  import List from '../fields/List.svelte';
  import Prose from '../fields/Prose.svelte';
  import Words from '../fields/Words.svelte';
  import { kindsFor } from '../kinds.ts';
  import { draftScope, stepScope } from '../scope.ts';
  import ControlFields from './ControlFields.svelte';
  import NumberFields from './NumberFields.svelte';
  import OptionFields from './OptionFields.svelte';
  import StartBar from './StartBar.svelte';
  import TaskFields from './TaskFields.svelte';

  const { editing } = draftScope();
  const scope = stepScope();
  const { at } = scope;
  const { isAssignment } = $derived(editing.draft);
  const { question, task, marks = 1 } = $derived(scope.step);
  const kind = $derived(kindOf(scope.step));
  const kinds = $derived(
    Object.fromEntries(kindsFor(isAssignment).map((key) => [key, t(`editor.kind.${key}`)])),
  );
</script>

{#snippet hints(part: 'question' | 'task', items: string[])}
  <List
    path={at(part, 'hints')}
    {items}
    most={5}
    labelOf={(number) => t('lessons.hintNumber', { number })}
    addLabel={t('editor.hint.add')}
    fresh={() => ''}
  >
    {#snippet item({ path, label })}<Prose {path} {label} isLabelHidden />{/snippet}
  </List>
{/snippet}

<StartBar />
<Words path={at('title')} label={t('editor.step.title')} isLine />
<Prose path={at('say')} label={t('editor.step.say')} />
<div class="row kind">
  <Select
    label={t('editor.step.kind')}
    options={kinds}
    value={kind as string}
    onchange={(picked) => editing.change(withKind(editing.draft, scope.index, picked as AnswerKind))}
  />
  {#if isAssignment}
    <div class="row">
      <span aria-hidden="true">{t('editor.step.marks')}</span>
      <NumberField
        label={t('editor.step.marks')}
        value={marks}
        min={1}
        max={MOST_MARKS}
        isWhole
        width="3rem"
        onchange={(typed) => editing.set([at('marks'), typed])}
      />
    </div>
  {/if}
</div>

{#if question}
  <Prose path={at('question', 'ask')} label={t('editor.ask')} />
  {#if question.options}
    <OptionFields options={question.options} />
  {:else if kind === 'number'}
    <NumberFields {question} />
  {/if}
  {@render hints('question', question.hints)}
  {#if !isAssignment}
    <Checkbox
      label={t('editor.withTask')}
      checked={task !== undefined}
      onchange={(isOn) =>
        editing.change(
          isOn ? withTask(editing.draft, scope.index) : editing.draft.with([at('task'), undefined]),
        )}
    />
  {/if}
{/if}
{#if task}
  <TaskFields {task} />
  {@render hints('task', task.hints)}
{/if}

<Prose
  path={at('explain')}
  label={t(kind === 'sentences' ? 'editor.step.guide' : 'editor.step.explain')}
  isOptional={isAssignment}
  isAfterTask={task !== undefined}
/>
<ControlFields />

<style>
  .kind {
    flex-wrap: wrap;
    justify-content: space-between;
    padding-top: 0.6rem;
    border-top: 1px solid var(--grid);
    font-size: 0.9rem;
    font-weight: 600;
  }
</style>
