<!-- @component A step in the list. The selected one shows its fields. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { tick, untrack } from 'svelte';
  import { isWithin, type Flaw } from '#contract/lessons/editing/review.ts';
  import { kindOf, type Path, type Step } from '#contract/lessons/lesson.ts';
  import type { WrittenStep } from '#contract/lessons/schema.ts';
  import { t } from '#contract/text.ts';
  import { Query } from '#renderer/state/query.svelte.ts';
  import IconButton from '#renderer/ui/IconButton.svelte';
  import FaultNotes from '../fields/FaultNotes.svelte';
  import { claimFaults } from '../fields/faults.svelte.ts';
  import { KIND_ICONS } from '../kinds.ts';
  import { draftScope, setStepScope } from '../scope.ts';
  import StepFields from './StepFields.svelte';

  interface Props {
    index: number;
    step: WrittenStep;
    runnable: Step | undefined;
  }

  let { index, step, runnable }: Props = $props();

  const scope = draftScope();
  const { editing } = scope;
  const at = (...keys: Path): Path => ['steps', index, ...keys];
  const isSelected = $derived(editing.selected === index);
  const kind = $derived(kindOf(step));
  const Icon = $derived(KIND_ICONS[kind]);
  const work = new Query('workStep', () => runnable);
  const faults = claimFaults(() => at());
  const toDo = $derived(scope.flaws.filter(({ path }) => isWithin(path, at())));
  let card: HTMLElement;

  setStepScope({
    get index() {
      return index;
    },
    get step() {
      return step;
    },
    get start() {
      return editing.draft.starts[index];
    },
    get runnable() {
      return runnable;
    },
    get worked() {
      return work.reply;
    },
    at,
  });

  const flawPath = $derived(JSON.stringify(step.task ? at('task', 'solution') : at()));
  $effect(() => {
    if (work.problem === undefined) return;
    const flaw: Flaw = { path: JSON.parse(flawPath), cause: work.problem, isBlank: false };
    untrack(() => scope.workFlaws.add(flaw));
    return () => scope.workFlaws.delete(flaw);
  });

  async function toggle(): Promise<void> {
    editing.selected = isSelected ? undefined : index;
    await tick();
    card.scrollIntoView({ block: 'nearest' });
  }

  async function move(to: number): Promise<void> {
    const list = card.parentElement;
    editing.change(editing.draft.withStepMoved(index, to));
    editing.selected = to;
    await tick();
    list?.children[to].querySelector('button')?.focus();
  }

  function remove(): void {
    const neighbour = card.nextElementSibling ?? card.previousElementSibling;
    neighbour?.querySelector('button')?.focus();
    editing.change(editing.draft.withoutStep(index));
    editing.selected = undefined;
  }
</script>

<li class={{ isSelected }} bind:this={card}>
  <div class="row head">
    <button
      class="quiet name"
      aria-label={t('lessons.step', { number: index + 1, title: step.title })}
      aria-expanded={isSelected}
      onclick={toggle}
    >
      <span class="number figure">{index + 1}</span>
      <b>{step.title}</b>
      {#if !isSelected}
        {#if toDo.length > 0}
          <span
            class={['small to-do', { isFault: editing.isStrict || toDo.some(({ isBlank }) => !isBlank) }]}
          >
            {t('editor.step.toDo', { count: toDo.length })}
          </span>
        {/if}
        <span class="kind" title={t(`editor.kind.${kind}`)}><Icon /></span>
      {/if}
    </button>
    {#if isSelected}
      <IconButton
        label={t('editor.step.up')}
        icon={ArrowUp}
        disabled={index === 0}
        onclick={() => move(index - 1)}
      />
      <IconButton
        label={t('editor.step.down')}
        icon={ArrowDown}
        disabled={index === editing.draft.starts.length - 1}
        onclick={() => move(index + 1)}
      />
      <IconButton label={t('editor.step.remove')} icon={Trash} onclick={remove} />
    {/if}
  </div>
  {#if isSelected}
    <div class="fields">
      <FaultNotes flaws={faults.shown} />
      <StepFields />
    </div>
  {/if}
</li>

<style>
  li {
    border: 1px solid var(--line);
    border-radius: 0.6rem;
  }

  .isSelected {
    border-color: var(--accent);
  }

  .head {
    gap: 0;
    padding: 0.15rem;
  }

  .name {
    flex: 1;
    gap: 0.5rem;
    min-width: 0;
    padding-block: 0.2rem;
    text-align: left;
    white-space: normal;
  }

  b {
    flex: 1;
    font-weight: 600;
  }

  .number {
    flex: none;
    align-content: center;
    width: 1.6rem;
    height: 1.6rem;
    border-radius: 50%;
    background: var(--sunken);
    font-weight: 650;
    text-align: center;
  }

  .isSelected .number {
    background: var(--accent);
    color: var(--on-accent);
  }

  .kind {
    display: flex;
  }

  .kind,
  .to-do {
    flex: none;
    color: var(--muted);
  }

  .isFault {
    color: var(--bad);
  }

  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
    padding: 0.2rem 0.6rem 0.6rem;
  }
</style>
