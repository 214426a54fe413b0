<script lang="ts">
  import type { Loss } from '#contract/losses.ts';
  import { t } from '#contract/text.ts';
  import type { Query } from '#renderer/state/query.svelte.ts';
  import { figure } from '#renderer/ui/format.ts';
  import Readout from '#renderer/ui/Readout.svelte';
  import { measureName } from './measures.ts';

  interface Props {
    /** Undefined while there is no fit; `validationError` is null when there is nothing to validate on. */
    fit: { trainingError: number; validationError: number | null } | undefined;
    loss: Loss;
    /** Shown in place of the validation error. */
    crossValidated?: Query<'crossValidatedScores'>;
  }

  let { fit, loss, crossValidated }: Props = $props();

  const measure = $derived(measureName('loss', loss));
  const isUnvalidated = $derived(fit?.validationError === null);
</script>

<Readout
  label={t('readout.training')}
  term="training-error"
  text={fit ? figure(fit.trainingError) : '–'}
  explanation={t('readout.training.meaning', { measure })}
  colour="var(--training)"
  width="6.6rem"
/>
{#if crossValidated}
  {const { reply, problem, isUpdating } = $derived(crossValidated)}
  <Readout
    label={t('crossValidated.error')}
    term="validation-error"
    text={typeof reply?.loss === 'number' ? figure(reply.loss) : '–'}
    explanation={problem ?? t('crossValidated.error.meaning', { measure })}
    colour={isUpdating ? 'var(--muted)' : 'var(--validation)'}
    width="6.9rem"
  />
{:else}
  <Readout
    label={t('readout.validation')}
    term="validation-error"
    text={!fit
      ? '–'
      : fit.validationError === null
        ? t('readout.validation.none')
        : figure(fit.validationError)}
    explanation={isUnvalidated
      ? t('readout.validation.none.meaning')
      : t('readout.validation.meaning', { measure })}
    colour={isUnvalidated ? 'var(--muted)' : 'var(--validation)'}
    width="6.9rem"
    others={isUnvalidated ? [t('readout.validation.none')] : undefined}
  />
{/if}
