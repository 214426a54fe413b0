<!-- @component The page after an assignment's last step. -->
<script lang="ts">
  import { answerTo } from '#contract/lessons/sitting.ts';
  import { t } from '#contract/text.ts';
  import { currentFile } from '#renderer/files/current-file.svelte.ts';
  import { work } from '#renderer/files/work.svelte.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { takeFocus } from '../focus.ts';
  import type { Entry } from '../library.ts';
  import { player } from '../player.svelte.ts';
  import { trialOf } from '../trial.svelte.ts';
  import { amendSitting, sittingOf } from './records.ts';

  let { entry }: { entry: Entry } = $props();

  const sitting = $derived(sittingOf(entry));
  const trial = $derived(trialOf(entry));
  const unanswered = $derived(entry.lesson.steps.filter(({ id }) => !answerTo(id, sitting)).length);
  let isAsking = $state(false);
  let isSaving = $state(false);

  /** Work that has reached no file has not been handed in. */
  async function handIn(): Promise<void> {
    if (!sitting) return;
    // This page may be gone by the time that the file is written.
    const [handed, { id, learner }, lastSave] = [entry, sitting, currentFile.lastSave];
    [isAsking, isSaving] = [false, true];
    work.amend({ learner: work.parts.learner.trim() || learner });
    amendSitting(handed, { isHandedIn: true });
    await currentFile.save();
    if (currentFile.lastSave === lastSave && sittingOf(handed)?.id === id)
      amendSitting(handed, { isHandedIn: false });
    isSaving = false;
  }
</script>

<div class="stack page">
  {#key sitting?.isHandedIn && !isSaving}
    <h3 {@attach takeFocus}>
      {t(sitting?.isHandedIn && !isSaving ? 'assignment.handedIn' : 'assignment.handIn')}
    </h3>
  {/key}
  <ol>
    {#each entry.lesson.steps as { id, title }, index (id)}
      {const isAnswered = $derived(answerTo(id, sitting) !== undefined)}
      <li>
        <button class="quiet" onclick={() => player.go(entry, index)}>
          <span>{t('assignment.numbered', { number: index + 1, title })}</span>
          <span class={['small', isAnswered ? 'muted' : 'missing']}>
            {t(isAnswered ? 'assignment.answered' : 'assignment.noAnswer')}
          </span>
        </button>
      </li>
    {/each}
  </ol>
  {#if trial && sitting}
    <p class="muted small">{t('assignment.trial')}</p>
    {#await import('./TrialMarks.svelte') then { default: TrialMarks }}
      <TrialMarks text={trial.text} {sitting} />
    {/await}
  {:else if sitting?.isHandedIn && !isSaving}
    <p>{t('assignment.giveFile')}</p>
    <button onclick={() => currentFile.saveAs()}>{t('assignment.saveAgain')}</button>
  {:else}
    <p>{t('assignment.handIn.about')}</p>
    <button class="primary" disabled={isSaving} onclick={() => (isAsking = true)}>
      {t('assignment.handIn.button')}
    </button>
  {/if}
</div>

{#if isAsking}
  <Dialog title={t('assignment.confirm.title')} onclose={() => (isAsking = false)}>
    <div class="stack">
      <p>{t('assignment.confirm', { name: sitting?.learner ?? '' })}</p>
      {#if unanswered > 0}<p class="missing">
          {t('assignment.confirm.unanswered', { count: unanswered })}
        </p>{/if}
      <div class="row choices">
        <button onclick={() => (isAsking = false)}>{t('assignment.confirm.notYet')}</button>
        <button class="primary" onclick={handIn}>{t('assignment.confirm.yes')}</button>
      </div>
    </div>
  </Dialog>
{/if}

<style>
  .page {
    grid-template-columns: minmax(0, 1fr);
  }

  h3 {
    font-size: 1.15em;
  }

  ol {
    margin: 0 -0.5rem;
    padding: 0;
    list-style: none;
  }

  li button {
    justify-content: space-between;
    width: 100%;
    padding: 0.2rem 0.5rem;
    text-align: left;
    white-space: normal;
  }

  li .small {
    flex: none;
    font-weight: 400;
  }

  .missing {
    color: var(--negative);
  }

  .choices {
    flex-wrap: wrap;
  }
</style>
