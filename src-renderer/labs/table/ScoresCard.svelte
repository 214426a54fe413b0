<!-- @component The scores and the size of the weights, for the setting on the dial and for a pinned one. -->
<script lang="ts">
  import Pin from '@lucide/svelte/icons/pin';
  import PinOff from '@lucide/svelte/icons/pin-off';
  import TermLink from '#renderer/lessons/glossary/TermLink.svelte';
  import { Query } from '#renderer/state/query.svelte.ts';
  import Control from '#renderer/ui/Control.svelte';
  import { figure } from '#renderer/ui/format.ts';
  import IconButton from '#renderer/ui/IconButton.svelte';
  import { isPileCovered } from './piles.ts';
  import { scoreLines } from './score-lines.ts';
  import { describeSetting, distinction, settingName } from './story.ts';
  import type { TableLab } from './table-lab.svelte.ts';

  let { lab }: { lab: TableLab } = $props();

  const PILES = ['training', 'validation'] as const;
  const NORMS = [
    {
      key: 'l1Norm',
      name: 'L1 size, Σ|w|',
      term: 'lasso',
      explanation: 'What the lasso charges for: the weights added up, without their signs',
    },
    {
      key: 'squaredNorm',
      name: 'L2 size, Σw²',
      term: 'ridge',
      explanation: 'What ridge charges for: the weights’ squares added up',
    },
  ] as const;

  const pinnedQuery = new Query('tableScores', () => lab.pinned && { ...lab.pinned, isTestOpen: false });
  const { pinned, loss } = $derived(lab.state);
  const sides = $derived([
    { setting: lab.state, scores: lab.scores, status: lab.scoresQuery },
    ...(pinned ? [{ setting: pinned, scores: lab.replyOf(pinnedQuery), status: pinnedQuery }] : []),
  ]);
  const lines = $derived(scoreLines(loss !== 'squared'));
  const remark = $derived(
    pinnedQuery.problem
      ? 'The pinned setting has no fit on these rows.'
      : sides
          .flatMap(({ scores }) => lines.flatMap((line) => PILES.map((pile) => line.of(scores?.[pile]).why)))
          .find(Boolean),
  );
</script>

<div class="scores compact">
  <div class="corner">
    <h2>Scores</h2>
    <Control name="pin">
      <div class="row pins">
        <button title="Keep this setting to compare with others" onclick={() => lab.pin()}>
          <Pin />Pin
        </button>
        {#if pinned}
          <IconButton label="Unpin" icon={PinOff} onclick={() => lab.change({ pinned: null })} />
        {/if}
      </div>
    </Control>
  </div>
  <table aria-label="Scores">
    <thead>
      <tr>
        <td rowspan="2"></td>
        {#each sides as { setting }, side (side)}
          <th
            colspan="2"
            scope="colgroup"
            class={['setting', { pinned: side }]}
            title={describeSetting(setting)}
          >
            {#if pinned}
              <span class="muted">
                {side ? 'Pinned' : 'Now'}{distinction(setting, sides[1 - side].setting)}
              </span>
            {/if}
            {settingName(setting)}
          </th>
        {/each}
      </tr>
      <tr>
        {#each sides.keys() as side (side)}
          <th scope="col" class={['pile training', { pinned: side }]}>Training</th>
          <th scope="col" class={['pile validation', { pinned: side }]}>Validation</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each lines as line (line.name)}
        <tr>
          <th scope="row" title={line.explanation}><TermLink words={line.name} /></th>
          {#each sides as { scores, status }, side (side)}
            {#each PILES as pile (pile)}
              {const { text, why } = $derived(line.of(scores?.[pile]))}
              <td class={[pile, { pinned: side, late: status.isUpdating || why }]} title={why}>
                {isPileCovered(pile) ? '?' : text}
              </td>
            {/each}
          {/each}
        </tr>
      {/each}
      {#each NORMS as { key, name, term } (key)}
        <tr>
          <th scope="row" title="Of the weights as the penalty sees them">
            <TermLink words={name} {term} />
          </th>
          {#each sides as { scores, status }, side (side)}
            <td colspan="2" class={{ pinned: side, late: status.isUpdating }}>
              {scores ? figure(scores[key]) : '–'}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if remark}<p class="muted">{remark}</p>{/if}
  <dl class="small">
    {#each [...lines, ...NORMS] as { name, explanation } (name)}
      <div>
        <dt>{name}:</dt>
        <dd class="muted">{explanation}.</dd>
      </div>
    {/each}
  </dl>
</div>

<style>
  .scores {
    position: relative;
    display: flex;
    flex: 1 0 0;
    flex-direction: column;
    min-height: 0;
    overflow: hidden auto;
    container-type: size;
  }

  table {
    flex: 1;
    width: 100%;
    table-layout: fixed;
    font-size: 0.95rem;
    line-height: 1.05;
    white-space: nowrap;
  }

  th,
  td {
    padding: 0;
    text-align: center;
  }

  thead td {
    width: 6.4rem;
  }

  .corner {
    position: absolute;
    line-height: 1.1;
  }

  .pins {
    gap: 0.1rem;
    margin-block: 0.1rem;
  }

  .pins :global(button) {
    min-height: 1.55rem;
  }

  .setting {
    height: 1.9rem;
    border: none;
    border-radius: 0.5rem 0.5rem 0 0;
    font-size: 0.87rem;
    font-weight: 650;
  }

  .setting span {
    display: block;
    font-size: 0.8rem;
    font-weight: 500;
  }

  .pile {
    font-size: 0.8rem;
    font-weight: 550;
  }

  tbody th {
    color: var(--muted);
    font-size: 0.9rem;
    font-weight: 400;
    text-align: left;
  }

  tbody td {
    font-weight: 600;
  }

  tbody tr:last-child > * {
    border: none;
  }

  .validation {
    color: var(--validation);
  }

  .pinned {
    background: var(--page);
  }

  td.late {
    color: var(--muted);
    font-size: 0.85rem;
    font-weight: 400;
  }

  p {
    font-size: 0.8rem;
    line-height: 1.1;
  }

  dl {
    display: none;
    gap: 0.4rem;
    margin: 0;
    padding-block: 0.6rem 0.4rem;
    border-top: 1px solid var(--line);
  }

  dt {
    font-weight: 600;
  }

  dt,
  dd {
    display: inline;
    margin: 0;
  }

  /* With no panel below, there is room to say what each score means. */
  @container (min-height: 27rem) {
    dl {
      display: grid;
    }
  }
</style>
