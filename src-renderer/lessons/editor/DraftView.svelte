<!-- @component One draft: its title, its steps, and what can be done with it. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Undo from '@lucide/svelte/icons/undo-2';
  import X from '@lucide/svelte/icons/x';
  import { tick, untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { MOST_LESSON_STEPS } from '#contract/lessons/answers.ts';
  import { carriedTable } from '#contract/lessons/carried-table.ts';
  import { withNewStep } from '#contract/lessons/editing/parts.ts';
  import { review, type Flaw } from '#contract/lessons/editing/review.ts';
  import type { AnswerKind } from '#contract/lessons/lesson.ts';
  import { t } from '#contract/text.ts';
  import { attachments } from '#renderer/files/attachments.ts';
  import { appearance } from '#renderer/state/appearance.svelte.ts';
  import { closingMenu } from '#renderer/ui/closing-menu.ts';
  import IconButton from '#renderer/ui/IconButton.svelte';
  import Menu from '#renderer/ui/Menu.svelte';
  import { dock } from '../dock.svelte.ts';
  import { takeFocus } from '../focus.ts';
  import DraftActions from './DraftActions.svelte';
  import { editor, type Editing } from './editor.svelte.ts';
  import Faults from './fields/Faults.svelte';
  import Words from './fields/Words.svelte';
  import { KIND_ICONS, KIND_NOTES, kindsFor } from './kinds.ts';
  import { showInLab, takeLab } from './lab.ts';
  import MoreFields from './MoreFields.svelte';
  import Offer from './Offer.svelte';
  import { setDraftScope } from './scope.ts';
  import { shelf } from './shelf.svelte.ts';
  import StepCard from './step/StepCard.svelte';

  let { editing }: { editing: Editing } = $props();

  const { file, isAssignment, table } = $derived(editing.draft);
  const tableHash = $derived(editing.draft.tableHashes.at(0));
  const reviewed = $derived(review(editing.settled));
  const workFlaws = new SvelteSet<Flaw>();
  // With no steps, the invitation to add one says it better.
  const flaws = $derived([...reviewed.flaws.filter(({ path }) => path.join() !== 'steps'), ...workFlaws]);
  /** On a phone, which has room for the editor or the lab. */
  let isFolded = $state(false);
  let body: HTMLElement;

  setDraftScope({
    get editing() {
      return editing;
    },
    get flaws() {
      return flaws;
    },
    workFlaws,
    places: new SvelteSet(),
  });

  $effect.pre(() => {
    if (tableHash === undefined) return;
    const [hash, bytes] = [tableHash, carriedTable(table, tableHash)];
    // A damaged table is reported by whatever asks for it.
    bytes.catch(() => undefined);
    return untrack(() => attachments.hold(hash, bytes));
  });

  // As a step is selected, and after a trial or printing has had the lab.
  $effect(() => {
    const { selected } = editing;
    if (selected !== undefined && !appearance.isOnPaper)
      untrack(() => showInLab(editing.draft.starts[selected]));
  });

  async function addStep(kind: AnswerKind): Promise<void> {
    const index = file.steps.length;
    let number = index + 1;
    while (file.steps.some(({ title }) => title === t('editor.step.untitled', { number }))) number++;
    const title = t('editor.step.untitled', { number });
    if (!(await takeLab(editing, (draft, lab) => withNewStep(draft, index, kind, lab, title)))) return;
    editing.selected = index;
    await tick();
    body.querySelector<HTMLInputElement>('ol > li:last-child input')?.select();
    body.querySelector('ol > li:last-child')?.scrollIntoView({ block: 'start' });
  }

  /** If it is not, this shows the first fault. */
  async function isFinished(): Promise<boolean> {
    editing.settle();
    if (flaws.length === 0 && file.steps.length > 0) return true;
    editing.isStrict = true;
    const path = flaws.at(0)?.path ?? [];
    if (path[0] === 'steps' && typeof path[1] === 'number') editing.selected = path[1];
    await tick();
    await tick();
    const fault = body.querySelector('[data-fault]');
    fault?.closest('details')?.setAttribute('open', '');
    fault?.scrollIntoView({ block: 'center' });
    body.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus({ preventScroll: true });
    return false;
  }
</script>

<div class="row bar compact" data-editor data-folded={isFolded || undefined}>
  <IconButton label={t('editor.drafts')} icon={ArrowLeft} onclick={() => (editor.editing = undefined)} />
  <h2 {@attach takeFocus}>{t(isAssignment ? 'editor.assignment' : 'editor.lesson')}</h2>
  <button class="fold" onclick={() => (isFolded = !isFolded)}>
    {t(isFolded ? 'editor.back' : 'editor.showLab')}
  </button>
  <IconButton
    label={t('editor.undo')}
    icon={Undo}
    disabled={editing.past.length === 0}
    onclick={() => editing.undo()}
  />
  <IconButton label={t('editor.close')} icon={X} onclick={() => (dock.isEditing = false)} />
</div>
<div class={['body compact', { isFolded }]} bind:this={body}>
  {#if shelf.problem}<p class="problem small" role="alert">
      {t('editor.notKept', { cause: shelf.problem })}
    </p>{/if}
  <Words path={['title']} label={t('editor.title')} isLine />
  <Faults path={[]} />
  {#if file.steps.length === 0}
    <p class="welcome" data-fault={editing.isStrict || undefined}>{t('editor.firstStep')}</p>
  {:else}
    <ol aria-label={t('editor.steps')}>
      {#each file.steps as step, index (step.id ?? index)}
        <StepCard {index} {step} runnable={reviewed.steps[index]} />
      {/each}
    </ol>
  {/if}
  {#if file.steps.length < MOST_LESSON_STEPS}
    <div class="add">
      <Menu label={t('editor.addStep')} width={25}>
        <p class="muted small">{t('editor.addStep.ask')}</p>
        {#each kindsFor(isAssignment) as kind (kind)}
          <Offer
            icon={KIND_ICONS[kind]}
            label={t(`editor.kind.${kind}`)}
            about={t(KIND_NOTES[kind])}
            onclick={closingMenu(() => addStep(kind))}
          />
        {/each}
      </Menu>
    </div>
  {/if}
  <MoreFields />
</div>
<div class={['row foot compact', { isFolded }]}><DraftActions {isFinished} /></div>

<style>
  .bar {
    gap: 0.15rem;
    padding: 0.4rem;
  }

  h2 {
    flex: 1;
    font-size: 1.15rem;
  }

  .body {
    position: relative;
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
    align-content: start;
    overflow: hidden auto;
    padding: 0.6rem 0.7rem;
    border-block: 1px solid var(--grid);
    scroll-padding-block: 0.6rem;
  }

  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .welcome {
    padding: 1.2rem 1rem;
    border-radius: 0.6rem;
    background: var(--accent-wash);
    text-align: center;
    text-wrap: balance;
  }

  .problem,
  .welcome[data-fault] {
    color: var(--bad);
  }

  .add > :global(button) {
    width: 100%;
    min-height: var(--control-height);
    border: 1px dashed var(--accent);
    color: var(--accent);
    font-weight: 600;
  }

  .foot {
    flex-wrap: wrap;
    gap: 0.4rem;
    padding: 0.5rem 0.7rem;
  }

  .fold {
    display: none;
  }

  @media (max-width: 640px) {
    .fold {
      display: inline-flex;
    }

    .isFolded {
      display: none;
    }
  }
</style>
