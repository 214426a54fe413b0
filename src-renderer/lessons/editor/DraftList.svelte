<!-- @component The editor's first page: start a draft, or go on with one. -->
<script lang="ts">
  import ClipboardPen from '@lucide/svelte/icons/clipboard-pen';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Trash from '@lucide/svelte/icons/trash-2';
  import X from '@lucide/svelte/icons/x';
  import { newDraft } from '#contract/lessons/editing/parts.ts';
  import { localTime, t } from '#contract/text.ts';
  import { attemptOpen, pickAndOpen } from '#renderer/files/pick.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import IconButton from '#renderer/ui/IconButton.svelte';
  import { dock, LESSON_OPENER } from '../dock.svelte.ts';
  import { takeFocus } from '../focus.ts';
  import { editor } from './editor.svelte.ts';
  import Offer from './Offer.svelte';
  import { shelf, type Label } from './shelf.svelte.ts';

  let unwanted = $state.raw<Label>();

  void shelf.list();

  const titleOf = ({ title }: Label): string => title || t('editor.untitled');

  function remove({ key }: Label): void {
    unwanted = undefined;
    void shelf.remove(key);
  }
</script>

<div class="row bar compact" data-editor>
  <h2 {@attach takeFocus}>{t('editor.name')}</h2>
  <IconButton label={t('editor.close')} icon={X} onclick={() => (dock.isEditing = false)} />
</div>
<div class="stack body">
  <Offer
    icon={ClipboardPen}
    label={t('editor.newAssignment')}
    about={t('editor.newAssignment.about')}
    onclick={() => editor.begin(newDraft(true))}
  />
  <Offer
    icon={GraduationCap}
    label={t('editor.newLesson')}
    about={t('editor.newLesson.about')}
    onclick={() => editor.begin(newDraft(false))}
  />
  <Offer
    icon={FolderOpen}
    label={t('editor.open')}
    about={t('editor.open.about')}
    onclick={() => pickAndOpen(LESSON_OPENER)}
  />

  {#if shelf.labels.length > 0}
    <h3>{t('editor.drafts')}</h3>
    <ul aria-label={t('editor.drafts')}>
      {#each shelf.labels as label (label.key)}
        {const { key, isAssignment, steps, time } = $derived(label)}
        <li class="row">
          <button class="quiet draft" onclick={() => attemptOpen(titleOf(label), () => editor.resume(key))}>
            <b>{titleOf(label)}</b>
            <span class="muted small">
              {t('editor.draft.details', {
                kind: t(isAssignment ? 'editor.assignment' : 'editor.lesson'),
                steps,
                when: localTime(new Date(time)),
              })}
            </span>
          </button>
          <IconButton
            label={t('editor.delete', { title: titleOf(label) })}
            icon={Trash}
            onclick={() => (unwanted = label)}
          />
        </li>
      {/each}
    </ul>
    <p class="muted small">{t('editor.drafts.about')}</p>
  {/if}
</div>

{#if unwanted}
  {const label = $derived(unwanted)}
  <Dialog title={t('editor.delete.title')} onclose={() => (unwanted = undefined)}>
    <div class="stack">
      <p>{t('editor.delete.warning', { title: titleOf(label) })}</p>
      <div class="row">
        <button onclick={() => (unwanted = undefined)}>{t('lessons.remove.keep')}</button>
        <button class="primary" onclick={() => remove(label)}>{t('editor.delete.confirm')}</button>
      </div>
    </div>
  </Dialog>
{/if}

<style>
  .bar {
    justify-content: space-between;
    padding: 0.5rem 0.6rem 0.3rem 0.9rem;
  }

  h2 {
    font-size: 1.15rem;
  }

  .body {
    gap: 0.5rem;
    overflow: hidden auto;
    padding: 0.4rem 0.9rem 0.9rem;
  }

  h3 {
    margin-top: 0.6rem;
  }

  ul {
    margin: 0 -0.5rem;
    padding: 0;
  }

  .draft {
    display: grid;
    flex: 1;
    gap: 0;
    justify-content: start;
    padding: 0.35rem 0.5rem;
    text-align: left;
    white-space: normal;
  }

  span {
    font-weight: 400;
  }
</style>
