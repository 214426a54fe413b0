<!-- @component How many rows of each class were put in each class. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';

  let { classes, counts }: { classes: [string, string]; counts: number[][] | undefined } = $props();

  /** As on the chart beside it: the positive class is on top, and to the right. */
  const [ROWS, COLUMNS] = [
    [1, 0],
    [0, 1],
  ];
</script>

<table>
  <caption>Confusion matrix</caption>
  <thead>
    <tr>
      <td></td>
      <th colspan="2" scope="colgroup" class="muted">Predicted</th>
    </tr>
    <tr>
      <th scope="col" class="muted">Actual</th>
      {#each COLUMNS as predicted (predicted)}
        <th scope="col" class={predicted ? 'positive' : 'negative'} title={classes[predicted]}>
          {classes[predicted]}
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each ROWS as actual (actual)}
      <tr>
        <th scope="row" class={actual ? 'positive' : 'negative'} title={classes[actual]}>
          {classes[actual]}
        </th>
        {#each COLUMNS as predicted (predicted)}
          <td class={actual === predicted ? 'right' : 'wrong'}>
            {counts?.[actual][predicted].toLocaleString('en-GB') ?? '–'}
            <span>
              {#if actual === predicted}<Check />right{:else}<X />wrong{/if}
            </span>
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    table-layout: fixed;
    border-collapse: separate;
    border-spacing: 0.2rem;
  }

  caption {
    font-weight: 650;
  }

  th,
  td {
    overflow: hidden;
    padding: 0;
    border: none;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  th {
    font-size: 0.9rem;
    font-weight: 600;
  }

  th.muted {
    font-weight: 400;
  }

  .positive {
    color: var(--positive);
  }

  .negative {
    color: var(--negative);
  }

  tbody td {
    height: 4.2rem;
    border-radius: 0.5rem;
    background: color-mix(in srgb, currentColor 7%, transparent);
    font-size: 1.15rem;
    font-weight: 650;
  }

  .right {
    color: var(--good);
  }

  .wrong {
    color: var(--bad);
  }

  span {
    display: flex;
    align-items: center;
    justify-content: center;
    font-size: 0.8rem;
    font-weight: 450;
  }
</style>
