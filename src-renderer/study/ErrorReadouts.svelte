<script lang="ts">
  import { figure } from '#renderer/ui/format.ts';
  import Readout from '#renderer/ui/Readout.svelte';

  interface Props {
    /** Undefined while there is no fit; `validationError` is null when there is nothing to validate on. */
    fit: { trainingError: number; validationError: number | null } | undefined;
    /** What is averaged, such as `squared error`. */
    measure: string;
    noun: string;
  }

  let { fit, measure, noun }: Props = $props();
</script>

<Readout
  label="Training error"
  text={fit ? figure(fit.trainingError) : '–'}
  explanation="The mean {measure} on the {noun}s that the fit has seen"
  colour="var(--training)"
  width="6.6rem"
/>
<Readout
  label="Validation error"
  text={!fit ? '–' : fit.validationError === null ? 'undefined' : figure(fit.validationError)}
  explanation={fit?.validationError === null
    ? `There are no validation ${noun}s`
    : `The mean ${measure} on ${noun}s that the fit has not seen`}
  colour="var(--validation)"
  width="6.9rem"
/>
