<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleHelp from '@lucide/svelte/icons/circle-help';
  import Minus from '@lucide/svelte/icons/minus';
  import Activity from '@lucide/svelte/icons/activity';
  import { presenter } from '#renderer/classroom/presenter.svelte.ts';
  import Control from '#renderer/ui/Control.svelte';
  import Readout from '#renderer/ui/Readout.svelte';

  const LOOKS = {
    overfitting: { icon: Activity, colour: 'var(--bad)' },
    good: { icon: CircleCheck, colour: 'var(--good)' },
    underfitting: { icon: Minus, colour: 'var(--bad)' },
    unknown: { icon: CircleHelp, colour: 'var(--muted)' },
  };

  interface Props {
    look: keyof typeof LOOKS;
    text: string;
    /** How any verdict is reached. */
    explanation: string;
    /** Why this one was. */
    reason: string | undefined;
    isUpdating?: boolean;
  }

  let { look, text, explanation, reason, isUpdating = false }: Props = $props();

  const isCovered = $derived(presenter.covers('Diagnosis'));
  const { icon: Icon, colour } = $derived(LOOKS[isUpdating || isCovered ? 'unknown' : look]);
</script>

<Control name="diagnosis">
  <div class="row diagnosis" aria-busy={isUpdating}>
    <span class="icon" style:color={colour}><Icon /></span>
    <Readout label="Diagnosis" {text} {explanation} {colour} width="8.2rem" />
    <p class="muted small" hidden={isCovered}>{isUpdating ? 'Updating…' : reason}</p>
  </div>
</Control>

<style>
  .diagnosis {
    flex: 1 1 22rem;
    height: 2.95rem;
  }

  .icon {
    display: flex;
    font-size: 1.5rem;
  }

  p {
    max-width: 30rem;
    line-height: 1.15;
  }
</style>
