<!-- @component Makes two columns the points of the Curve lab. -->
<script lang="ts">
  import type { Outline } from '#contract/calls/table.ts';
  import { MOST_POINTS, type ImportedSource } from '#contract/curve.ts';
  import type { TableData } from '#contract/table.ts';
  import { Query } from '#renderer/state/query.svelte.ts';
  import { session } from '#renderer/state/session.svelte.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { countOf } from '#renderer/ui/format.ts';
  import Select from '#renderer/ui/Select.svelte';
  import { optionsByPlace } from '../story.ts';

  let { data, outline, onclose }: { data: TableData; outline: Outline; onclose: () => void } = $props();

  const options = $derived(optionsByPlace([outline.target, ...outline.features].map(({ name }) => name)));
  let across = $state('1');
  let up = $state('0');
  const query = new Query('curveFromTable', () => ({ data, x: Number(across) - 1, y: Number(up) - 1 }));
  const sent = $derived(query.reply);

  function send(source: ImportedSource): void {
    session.amend({ lab: 'curve' });
    session.changeLab('curve', { source, edited: null, pinned: null, comparison: 'none' });
  }
</script>

<Dialog title="Send two columns to the Curve lab" {onclose}>
  <div class="stack">
    <Select label="Across (x)" {options} value={across} onchange={(place) => (across = place)} />
    <Select label="Up (y)" {options} value={up} onchange={(place) => (up = place)} />
    <p class="muted" role="status">
      {#if sent}
        {const { training, validation, test } = $derived(sent.source)}
        {training.x.length} training, {validation.x.length} validation and {test.x.length} test points will replace
        the Curve lab’s.
        {#if sent.incomplete > 0}Left out: {countOf(sent.incomplete, 'row')} with a missing value.{/if}
        {#if sent.surplus > 0}
          A pile holds up to {MOST_POINTS} points, so an even sample leaves out {countOf(
            sent.surplus,
            'row',
          )}.
        {/if}
      {:else}
        {query.problem}
      {/if}
    </p>
    <button class="primary" disabled={!sent || !query.isCurrent} onclick={() => sent && send(sent.source)}>
      Send
    </button>
  </div>
</Dialog>

<style>
  div {
    width: min(26rem, 80vw);
  }

  p {
    min-height: 4.1em;
  }
</style>
