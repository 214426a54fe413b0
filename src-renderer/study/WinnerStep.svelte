<script lang="ts">
  import type { Winner } from '#contract/calls/study.ts';
  import Control from '#renderer/ui/Control.svelte';
  import { shortFigure } from '#renderer/ui/format.ts';
  import type { Study } from './study.svelte.ts';

  let { study, winner, isStale }: { study: Study; winner: Winner | undefined; isStale: boolean } = $props();

  const id = $props.id();
  const isContest = $derived(study.setting.choice.method === 'contest');

  function edgeNote({ edge }: Winner): string {
    if (isContest) return `At the edge of your list: try a ${edge === 'weakest' ? 'smaller' : 'larger'} λ.`;
    return `At the edge of the range: ${edge === 'weakest' ? 'the penalty does not help here' : 'a flat fit does best'}.`;
  }
</script>

<div class="choice">
  <div class="row">
    <label for={id}>Best λ</label>
    <output {id} aria-live="off">{winner ? shortFigure(winner.lambda) : '–'}</output>
    <Control name="lambda">
      <button disabled={!winner || isStale} onclick={() => winner && study.setLambda(winner.lambda)}>
        {isContest ? 'Keep the winner' : 'Use it'}
      </button>
      {#if winner?.oneStandardError}
        {const { lambda } = $derived(winner.oneStandardError)}
        <button
          disabled={isStale}
          title="The one-standard-error choice: the strongest penalty that the folds cannot tell from the best"
          onclick={() => study.setLambda(lambda)}
        >
          Use 1 s.e.: {shortFigure(lambda)}
        </button>
      {/if}
    </Control>
  </div>
  <p class="muted">
    <Control name="lambda">
      {#if winner?.edge && !(isContest && winner.lambda === 0)}{edgeNote(winner)}{/if}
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
