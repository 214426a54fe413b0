<!-- @component One round in the class table. -->
<script lang="ts">
  import { t } from '#contract/text.ts';
  import LearnerName from '#renderer/lessons/teacher/LearnerName.svelte';
  import { figure, shortFigure } from '#renderer/ui/format.ts';
  import type { ClassRound } from './class-rounds.ts';
  import Stars from './Stars.svelte';
  import { errorName, scoreText, settingText } from './text.ts';

  let { round }: { round: ClassRound } = $props();
</script>

<table>
  <thead>
    <tr>
      <th scope="col">{t('challenge.class.rank')}</th>
      <th scope="col">{t('class.name')}</th>
      <th scope="col">{t('challenge.score')}</th>
      <th scope="col">{errorName(round.level)}</th>
      <th scope="col">{t('challenge.class.setting')}</th>
    </tr>
  </thead>
  <tbody>
    {#each round.standings as { learner, outcome } (learner)}
      <tr>
        <td>{outcome ? shortFigure(outcome.rank) : ''}</td>
        <LearnerName {learner} />
        {#if outcome}
          <td><span class="row"><Stars score={outcome.score} /><b>{scoreText(outcome.score)}</b></span></td>
          <td>{figure(outcome.error)}</td>
          <td>{settingText(round.level, outcome.setting)}</td>
        {:else}
          <td colspan="3" class="muted">
            {t(outcome === null ? 'challenge.class.impossible' : 'challenge.unplayed')}
          </td>
        {/if}
      </tr>
    {/each}
  </tbody>
</table>
<p class="muted small">{t('challenge.class.note')}</p>

<style>
  b {
    font-weight: 650;
    white-space: nowrap;
  }
</style>
