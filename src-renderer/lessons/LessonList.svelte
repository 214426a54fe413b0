<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { groups } from 'd3-array';
  import { t } from '#contract/text.ts';
  import Invitation from '#renderer/challenge/Invitation.svelte';
  import { work } from '#renderer/files/work.svelte.ts';
  import { runCommand } from '#renderer/state/commands.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import IconButton from '#renderer/ui/IconButton.svelte';
  import { takeFocus } from './focus.ts';
  import { courseOf, entriesOf, type Entry } from './library.ts';
  import { player } from './player.svelte.ts';
  import { countDone, firstStepToDo, forgetLesson } from './progress.ts';
  import TeacherMenu from './teacher/TeacherMenu.svelte';

  const records = $derived(work.parts.lessons);
  const entries = $derived(entriesOf(records));
  const next = $derived(entries.find((entry) => firstStepToDo(entry) >= 0));
  let unwanted = $state.raw<Entry>();

  function remove({ id }: Entry): void {
    forgetLesson(id);
    unwanted = undefined;
  }
</script>

<div class="whole">
  <div class="lists">
    <p class="muted small" {@attach takeFocus}>{t('lessons.list.intro')}</p>
    {#each groups(entries, courseOf) as [course, members] (course)}
      <h3 class="muted small">{t(`lessons.course.${course}`)}</h3>
      <ul aria-label={t(`lessons.course.${course}`)}>
        {#each members as entry (entry.id)}
          {const done = $derived(countDone(entry))}
          {const toDo = $derived(firstStepToDo(entry))}
          <li class="row">
            <button
              class={['quiet lesson', { next: entry === next }]}
              title={entry.lesson.about}
              onclick={() => player.go(entry, Math.max(0, toDo))}
            >
              <b>{entry.title}</b>
              {#if toDo < 0}
                <span class="done">
                  <CircleCheck /><span class="visually-hidden">{t('lessons.list.complete')}</span>
                </span>
              {:else if done > 0}
                <span class="muted small figure">
                  {t('lessons.stepsDone', { done, count: entry.lesson.steps.length })}
                </span>
              {/if}
              {#if entry === next}<span class="about small">{entry.lesson.about}</span>{/if}
            </button>
            {#if entry.source !== null}
              <IconButton
                label={t('lessons.remove.button', { title: entry.title })}
                icon={Trash}
                onclick={() => (unwanted = entry)}
              />
            {/if}
          </li>
        {/each}
      </ul>
    {/each}
  </div>
  <Invitation />
  <div class="row tools compact">
    <button onclick={() => runCommand('glossary')}>{t('glossary.title')}</button>
    <TeacherMenu {entries} />
  </div>
</div>

{#if unwanted}
  {const entry = $derived(unwanted)}
  <Dialog title={t('lessons.remove.title')} onclose={() => (unwanted = undefined)}>
    <div class="stack">
      <p>{t('lessons.remove.warning', { title: entry.title })}</p>
      <div class="row">
        <button onclick={() => (unwanted = undefined)}>{t('lessons.remove.keep')}</button>
        <button class="primary" onclick={() => remove(entry)}>{t('lessons.remove.confirm')}</button>
      </div>
    </div>
  </Dialog>
{/if}

<style>
  /* The tools stay in view while the lists scroll. */
  .whole {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    max-height: 100%;
  }

  .lists {
    position: relative;
    margin: -0.6rem -0.9rem 0;
    overflow: hidden auto;
    padding: 0.6rem 0.9rem 0;
  }

  h3 {
    margin-top: 0.6rem;
  }

  ul {
    margin: 0.1rem -0.5rem 0.5rem;
    padding: 0;
  }

  li {
    gap: 0;
  }

  .lesson {
    display: grid;
    flex: 1;
    grid-template-columns: 1fr auto;
    gap: 0.1rem 0.4rem;
    padding: 0.45rem 0.5rem;
    text-align: left;
    white-space: normal;
  }

  b {
    font-weight: 550;
  }

  .lesson.next {
    background: var(--accent-wash);
  }

  .next b {
    color: var(--accent);
    font-weight: 650;
  }

  .about {
    grid-column: 1 / -1;
    font-weight: 400;
  }

  .done {
    display: flex;
    color: var(--good);
  }

  .tools {
    flex-wrap: wrap;
  }
</style>
