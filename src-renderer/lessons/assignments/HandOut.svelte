<!-- @component Tries a master for many names, and then offers the learner's copy. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { safeFileName } from '#contract/files.ts';
  import { learnersCopy } from '#contract/lessons/copy.ts';
  import { kindOf, type Lesson } from '#contract/lessons/lesson.ts';
  import { nameKey } from '#contract/lessons/names.ts';
  import { say, t } from '#contract/text.ts';
  import { exportFile } from '#renderer/files/export.ts';
  import { percent } from '#renderer/ui/format.ts';
  import Progress from './Progress.svelte';
  import { rehearse, SAMPLE_NAMES, type Rehearsal } from './rehearsal.ts';
  import type { Runner } from './runner.svelte.ts';

  /** A slow assignment is tried for fewer sample names. */
  const SAMPLING = { mostMs: 5000, fewestNames: 5 };

  let { text, master, runner }: { text: string; master: Lesson; runner: Runner } = $props();

  let report = $state.raw<Rehearsal & { isOfClass: boolean }>();
  let classList = $state('');
  const names = $derived(
    classList
      .split('\n')
      .map((name) => name.trim())
      .filter(nameKey),
  );
  const isBroken = $derived(
    report?.isOfClass === false && report.steps.some(({ failures }) => failures.length === report?.nameCount),
  );

  async function tryNames(): Promise<void> {
    const isOfClass = names.length > 0;
    const end = performance.now() + SAMPLING.mostMs;
    const isEnough = (count: number): boolean =>
      !isOfClass && count >= SAMPLING.fewestNames && performance.now() > end;
    const rehearsal = await runner.run((job) =>
      rehearse(master, isOfClass ? names : SAMPLE_NAMES, job, isEnough),
    );
    if (rehearsal) report = { ...rehearsal, isOfClass };
  }

  const saveCopy = (): Promise<void> =>
    exportFile(`${safeFileName(t('desk.copyName', { title: master.title }))}.yaml`, learnersCopy(text));

  onMount(() => void tryNames());
</script>

{#if runner.progress}
  <Progress {runner} />
{:else if report}
  <table>
    <caption class="muted small">{t('desk.tried', { count: report.nameCount })}</caption>
    <thead>
      <tr>
        <th scope="col">{t('desk.question')}</th><th scope="col" class="share">{t('desk.copyable')}</th>
      </tr>
    </thead>
    <tbody>
      {#each report.steps as { step, copyable, failures, warnings }, index (step.id)}
        <tr>
          <th scope="row">
            {t('assignment.numbered', { number: index + 1, title: step.title })}
            {#each warnings as warning, place (warning)}
              <p class={['small', place === 0 && failures.length > 0 ? 'bad' : 'warning']}>
                {say(warning)}
                {#if place === 0 && report.isOfClass && failures.length > 0}{t('desk.failsFor', {
                    names: failures,
                  })}{/if}
              </p>
            {/each}
          </th>
          <td class="share">
            {#if copyable !== undefined}{percent(Math.round(100 * copyable) / 100)}
            {:else}<span class="muted">{kindOf(step) === 'sentences' ? t('desk.byTeacher') : '–'}</span>{/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#each report.namesakes as same (same)}<p class="warning">{t('desk.namesakes', { names: same })}</p>{/each}
{/if}
<details>
  <summary>{t('desk.classList')}</summary>
  <div class="stack">
    <textarea aria-label={t('desk.names')} placeholder={t('desk.names')} rows="4" bind:value={classList}
    ></textarea>
    <div><button disabled={names.length === 0} onclick={tryNames}>{t('desk.tryNames')}</button></div>
  </div>
</details>
{#if isBroken}<p class="bad" role="alert">{t('desk.broken')}</p>{/if}
<div>
  <button class="primary" disabled={isBroken || runner.progress !== undefined} onclick={saveCopy}>
    {t('desk.saveCopy')}
  </button>
</div>

<style>
  caption {
    text-align: left;
  }

  th,
  td {
    padding-inline: 0;
    vertical-align: top;
  }

  tbody th {
    font-weight: 400;
  }

  .share {
    min-width: 6.5rem;
    padding-left: 0.8rem;
    overflow-wrap: normal;
    text-align: right;
  }

  .warning {
    color: var(--negative);
  }

  .bad {
    color: var(--bad);
  }

  summary {
    padding-block: 0.2rem;
    cursor: pointer;
  }

  textarea {
    margin-top: 0.3rem;
  }
</style>
