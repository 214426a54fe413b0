<script lang="ts">
  import { t } from '#contract/text.ts';
  import { roundName } from '#renderer/challenge/class-rounds.ts';
  import Ranking from '#renderer/challenge/Ranking.svelte';
  import { exportFile } from '#renderer/files/export.ts';
  import { messages } from '#renderer/state/messages.svelte.ts';
  import { worker } from '#renderer/state/worker.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import Select from '#renderer/ui/Select.svelte';
  import { classRows, stepsDoneBy, type ClassWork } from './class-work.ts';
  import FirstAnswers from './FirstAnswers.svelte';
  import LearnerName from './LearnerName.svelte';

  let { classWork, onclose }: { classWork: ClassWork; onclose: () => void } = $props();

  const { learners, lessons, rounds, unread, others } = $derived(classWork);
  const doubtful = $derived(learners.filter(({ problems }) => problems.length > 0));
  const views: Record<string, string> = $derived({
    all: t('class.show.stepsDone'),
    ...Object.fromEntries(
      lessons.map(({ edition, title }) => [edition, t('class.show.firstAnswers', { title })]),
    ),
    ...Object.fromEntries(rounds.map((round) => [`round ${round.code}`, roundName(round)])),
  });
  let view = $derived(lessons.length === 0 && rounds.length > 0 ? `round ${rounds[0].code}` : 'all');
  const ranked = $derived(rounds.find(({ code }) => view === `round ${code}`));
  const shown = $derived(lessons.find(({ edition }) => edition === view));

  async function save(): Promise<void> {
    await exportFile(`${t('class.title')}.csv`, await worker.ask('csvFile', classRows(classWork)));
  }
</script>

<Dialog title={t('class.title')} {onclose}>
  <div class="stack sheet">
    {#if unread.length > 0}
      <h3>{t('class.unread', { count: unread.length })}</h3>
      <ul>
        {#each unread as problem (problem)}<li><b>{problem.file}</b>: {problem.cause}</li>{/each}
      </ul>
    {/if}
    {#if doubtful.length > 0}
      <h3>{t('class.doubtful', { count: doubtful.length })}</h3>
      <ul>
        {#each doubtful as learner (learner)}
          <li><b>{learner.files.join('; ')}</b>: {learner.problems.join(' ')}</li>
        {/each}
      </ul>
    {/if}
    {#if learners.length > 0}
      <div class="row tools">
        <Select label={t('class.show')} options={views} value={view} onchange={(chosen) => (view = chosen)} />
        <span class="muted">{t('class.learners', { count: learners.length })}</span>
        <button onclick={() => messages.attempt(t('class.csvFailed'), save)}>{t('class.saveCsv')}</button>
      </div>
      {#if shown}
        <FirstAnswers {learners} lesson={shown} />
      {:else if ranked}
        <Ranking round={ranked} />
      {:else}
        <table>
          <thead>
            <tr>
              <th scope="col">{t('class.name')}</th>
              {#each lessons as { edition, title } (edition)}<th scope="col">{title}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each learners as learner (learner)}
              <tr>
                <LearnerName {learner} />
                {#each lessons as lesson (lesson.edition)}
                  {const done = $derived(stepsDoneBy(learner, lesson))}
                  <td class={done === lesson.stepCount ? 'complete' : { muted: done === 0 }}>
                    {t('lessons.stepsDone', { done, count: lesson.stepCount })}
                  </td>
                {/each}
              </tr>
            {/each}
          </tbody>
        </table>
        {#if lessons.length === 0}<p class="muted">{t('class.notBegun')}</p>{/if}
      {/if}
    {:else if unread.length === 0}
      <p>{t('class.noFiles')}</p>
    {/if}
    {#if others.length > 0}
      <details class="muted small">
        <summary>{t('class.others', { count: others.length })}</summary>
        {others.join('; ')}
      </details>
    {/if}
  </div>
</Dialog>

<style>
  .sheet {
    overflow-wrap: break-word;
  }

  .tools {
    flex-wrap: wrap;
    gap: 0.8rem;
  }

  td {
    white-space: nowrap;
  }

  .complete {
    color: var(--good);
    font-weight: 650;
  }

  ul {
    margin: 0;
    padding-left: 1.2rem;
  }
</style>
