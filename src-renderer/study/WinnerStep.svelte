<script lang="ts">
  import type { Winner } from '#contract/calls/study.ts';
  import { t } from '#contract/text.ts';
  import Control from '#renderer/ui/Control.svelte';
  import { shortFigure } from '#renderer/ui/format.ts';
  import type { Study } from './study.svelte.ts';

  let { study, winner, isStale }: { study: Study; winner: Winner | undefined; isStale: boolean } = $props();

  const id = $props.id();
  const isContest = $derived(study.setting.choice.method === 'contest');
</script>

<div class="choice">
  <div class="row">
    <label for={id}>{t('winner.name')}</label>
    <output {id} aria-live="off">{winner ? shortFigure(winner.lambda) : '–'}</output>
    <Control name="lambda">
      <button disabled={!winner || isStale} onclick={() => winner && study.setLambda(winner.lambda)}>
        {t(isContest ? 'winner.keep' : 'winner.use')}
      </button>
      {#if winner?.oneStandardError}
        {const { lambda } = $derived(winner.oneStandardError)}
        <button
          disabled={isStale}
          title={t('winner.oneStandardError.meaning')}
          data-term="one-standard-error-rule"
          onclick={() => study.setLambda(lambda)}
        >
          {t('winner.oneStandardError', { lambda: shortFigure(lambda) })}
        </button>
      {/if}
    </Control>
  </div>
  <p class="muted">
    <Control name="lambda">
      {#if winner?.edge && !(isContest && winner.lambda === 0)}
        {t(isContest ? `winner.list.${winner.edge}` : `winner.range.${winner.edge}`)}
      {/if}
    </Control>
  </p>
</div>

<style>
  .choice {
    flex: 1;
  }

  .row {
    gap: 0.4rem;
  }

  label {
    white-space: nowrap;
  }

  output {
    min-width: 4.2rem;
    color: var(--validation);
    font-size: 1rem;
    font-weight: 650;
    white-space: nowrap;
  }

  p {
    height: 1rem;
    font-size: 0.8rem;
    line-height: 1rem;
    white-space: nowrap;
  }
</style>
