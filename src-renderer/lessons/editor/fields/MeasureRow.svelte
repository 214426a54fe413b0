<!-- @component One measure to pick, with its value. One that this lab cannot give is left out. -->
<script lang="ts">
  import type { Experiment } from '#contract/experiment.ts';
  import { experimentOf } from '#contract/lessons/editing/draft.ts';
  import type { WrittenNumber } from '#contract/lessons/schema.ts';
  import { Query } from '#renderer/state/query.svelte.ts';
  import { closingMenu } from '#renderer/ui/closing-menu.ts';
  import { stepScope } from '../scope.ts';
  import { inWords } from '../../wording.ts';

  interface Props {
    label: string;
    number: WrittenNumber;
    /** The lab to read, unless the number names its own. */
    experiment: Experiment;
    onpick: () => void;
  }

  let { label, number, experiment, onpick }: Props = $props();

  const scope = stepScope();
  const value = new Query('measure', () => {
    const { at, ...quantity } = number;
    const own = at === 'start' ? scope.start : at && experimentOf(scope.start, at);
    return { quantity, experiment: own ?? experiment };
  });
</script>

{#if !value.problem}
  <button class="quiet" onclick={closingMenu(onpick)}>
    <span>{label}</span>
    <b class="figure">{value.reply === undefined ? '…' : inWords(number.measure, value.reply)}</b>
  </button>
{/if}

<style>
  button {
    justify-content: space-between;
    font-weight: 400;
    text-align: left;
    white-space: normal;
  }

  b {
    color: var(--accent);
    font-weight: 600;
    white-space: nowrap;
  }
</style>
