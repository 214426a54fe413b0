<!-- @component The dial's λ in the terms of scikit-learn and glmnet. -->
<script lang="ts">
  import { Query } from '#renderer/state/query.svelte.ts';
  import { shortFigure } from '#renderer/ui/format.ts';
  import type { Study } from './study.svelte.ts';
  import { glmnetCall, scikitLearnCall } from './translation-text.ts';

  let { study }: { study: Study } = $props();

  const NOT_OFFERED = 'It does not offer this model.';
  const translation = new Query('translation', () => study.current);
  const { loss, subject } = $derived(study.setting);
</script>

{#if translation.answer}
  {const { reply, request } = $derived(translation.answer)}
  <h3>λ = {shortFigure(request.penalty.lambda)} in other tools</h3>
  <p>scikit-learn<code>{scikitLearnCall(reply, request.penalty, loss) ?? NOT_OFFERED}</code></p>
  <p>glmnet<code>{glmnetCall(reply, loss) ?? NOT_OFFERED}</code></p>
  <p class="muted">
    Each tool scales the error and the penalty its own way, so the same fit needs a different number. Give
    them the
    {subject.standardise ? 'standardised' : 'unscaled'} columns.
    {#if subject.lab === 'curve'}On high powers of x they may stop short of the exact answer.{/if}
  </p>
{:else}
  <p class="muted">{translation.problem}</p>
{/if}

<style>
  code {
    display: block;
    margin-top: 0.2rem;
    padding: 0.4rem 0.5rem;
    border-radius: 0.4rem;
    background: var(--sunken);
    user-select: all;
  }
</style>
