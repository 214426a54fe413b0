<!-- @component An editable case, its prediction with and without the penalty, and what each value adds to it. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { range, sort } from 'd3-array';
  import { clipped } from '#contract/clipped.ts';
  import type { CaseField } from '#contract/calls/predict.ts';
  import type { CaseEdit } from '#contract/table.ts';
  import { t } from '#contract/text.ts';
  import { easedLimit } from '#renderer/state/glide.svelte.ts';
  import { held } from '#renderer/state/held.svelte.ts';
  import { Query } from '#renderer/state/query.svelte.ts';
  import Control from '#renderer/ui/Control.svelte';
  import Pending from '#renderer/ui/Pending.svelte';
  import RowName from '../lists/RowName.svelte';
  import VirtualRows from '../lists/VirtualRows.svelte';
  import type { TableLab } from '../table-lab.svelte.ts';
  import { reachOf } from '../weights/reach.ts';
  import { isOutside } from './case-text.ts';
  import CaseValue from './CaseValue.svelte';
  import Contribution from './Contribution.svelte';
  import { newRows } from './new-rows.svelte.ts';
  import NewRowsDialog from './NewRowsDialog.svelte';
  import Outcome from './Outcome.svelte';

  let { lab }: { lab: TableLab } = $props();

  const { outline } = $derived(lab);
  const newCase = $derived(lab.state.newCase);
  const edits = $derived(newCase ?? []);
  const form = new Query('caseForm', () => lab.data);
  const penalised = new Query('casePrediction', () => ({ ...lab.current, edits }));
  const unpenalised = new Query('casePrediction', () => ({
    subject: lab.subject,
    penalty: { lambda: 0, l1Ratio: 0 },
    edits,
  }));

  const { fields, products } = $derived(form.reply ?? { fields: [], products: [] });
  const termCount = $derived(fields.length + products.length);
  const typed = $derived(new Map(edits.map(({ column, value }) => [column, value])));
  const valueOf = ({ id, value }: CaseField): CaseEdit['value'] =>
    typed.has(id) ? (typed.get(id) ?? null) : value;
  const outside = $derived(fields.find((field) => isOutside(field, valueOf(field))));

  /** With three or more classes, the one that the penalised fit predicts. */
  const output = $derived(lab.softmaxClasses ? (penalised.reply?.predictedClass ?? 0) : 0);
  const mine = $derived(penalised.reply?.contributions[output]);
  const plain = $derived(unpenalised.reply?.contributions[output]);
  const reach = easedLimit(() => reachOf([mine], [plain]));

  // By the weights, so that no row moves when its value is changed.
  const ranking = held(() => {
    const strengths = lab.state.isSortedBySize ? penalised.reply?.strengths : undefined;
    return strengths ? sort(range(strengths.length), (term) => -strengths[term]) : [];
  });
  const termAt = (place: number): number =>
    ranking.current.length === termCount ? ranking.current[place] : place;

  function edit(column: string, value: CaseEdit['value']): void {
    lab.change({ newCase: [...edits.filter((other) => other.column !== column), { column, value }] });
  }

  $effect(() => () => newRows.close());
</script>

<Pending status={form} mayScroll>
  {#if outline && form.reply}
    <div class="row top compact small">
      <h2>{t('predict.title')}</h2>
      <button
        disabled={!newCase}
        title={t('predict.reset.about')}
        onclick={() => lab.change({ newCase: null })}
      >
        {t('predict.reset')}
      </button>
      <Control name="export">
        <button onclick={() => newRows.pick()}><FolderOpen />{t('predict.file')}</button>
      </Control>
    </div>
    <div class="row outcomes">
      <Outcome side="penalised" prediction={penalised.reply} problem={penalised.problem} {outline} {output} />
      <Outcome
        side="unpenalised"
        prediction={unpenalised.reply}
        problem={unpenalised.problem}
        {outline}
        {output}
      />
    </div>
    <div class="terms compact">
      <VirtualRows label={t('predict.list')} count={1 + termCount} rowHeight={{ least: 2.3, most: 2.6 }}>
        {#snippet header()}
          <span role="columnheader" class="name muted">{t('predict.feature')}</span>
          <span role="columnheader" class="value muted">{t('predict.value')}</span>
          <span role="columnheader" class="first amount muted">{t('predict.side.penalised')}</span>
          <span role="columnheader" class="amount muted">{t('predict.side.unpenalised')}</span>
        {/snippet}
        {#snippet row(index)}
          {#if index === 0}
            <RowName name={t('predict.baseline')} wraps />
            <span role="cell" class="value"></span>
            <Contribution
              penalised={penalised.reply?.baselines[output]}
              unpenalised={unpenalised.reply?.baselines[output]}
            />
          {:else}
            {const term = $derived(termAt(index - 1))}
            {const field = $derived(fields.at(term))}
            {#if field}
              <RowName name={field.name} wraps={lab.source.kind === 'scenario'} />
              <span role="cell" class="row value">
                {#key field.id}
                  <span class={['entry', { list: field.levels }]}>
                    <CaseValue {field} value={valueOf(field)} onchange={(value) => edit(field.id, value)} />
                  </span>
                {/key}
                <span class="unit muted">{clipped(field.unit ?? '', 8)}</span>
              </span>
            {:else}
              <span class="product"><RowName name={products[term - fields.length]} /></span>
              <span role="cell"></span>
            {/if}
            <Contribution penalised={mine?.[term]} unpenalised={plain?.[term]} reach={reach.current} />
          {/if}
        {/snippet}
      </VirtualRows>
    </div>
    <p class={['remark', penalised.problem || outside ? 'warning' : 'muted']} role="status">
      {#if penalised.problem}
        {penalised.problem}
      {:else if outside}
        {t('predict.outside', { name: clipped(outside.name, 24) })}
      {:else if lab.isClassifier}
        {t('predict.sum.score', {
          name: clipped(outline.classes?.[lab.softmaxClasses ? output : 1] ?? '', 16),
        })}
      {:else}
        {t('predict.sum', { name: clipped(outline.target.name, 24) })}
      {/if}
    </p>
  {/if}
</Pending>
{#if newRows.file}{#key newRows.file.name}<NewRowsDialog {lab} {...newRows.file} />{/key}{/if}

<style>
  h2 {
    margin-right: auto;
  }

  .outcomes {
    align-items: stretch;
    margin-block: 0.25rem;
  }

  .terms {
    --name-width: 11.5rem;
    --entry-width: 6.6rem;
    --value-width: 10.4rem;
    --amount-width: 5.1rem;
    position: relative;
    flex: 1 0 5rem;
    font-size: 0.9rem;
  }

  .name {
    width: var(--name-width);
    padding-right: 0.6rem;
    text-align: right;
  }

  .value {
    gap: 0.3rem;
    width: var(--value-width);
  }

  .entry {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    width: var(--entry-width);
  }

  /* Categories have no unit, and take its room. */
  .list {
    width: calc(var(--value-width) - 0.3rem);
  }

  .unit,
  [role='columnheader'] {
    font-size: 0.8rem;
  }

  .product {
    width: calc(var(--name-width) + var(--value-width));
  }

  .product :global([role='rowheader']) {
    width: auto;
  }

  .amount {
    width: var(--amount-width);
    text-align: right;
  }

  .first {
    display: flex;
    flex: 1;
    justify-content: end;
  }

  .remark {
    padding-top: 0.2rem;
    font-size: 0.8rem;
    line-height: 1.15;
  }

  .warning {
    color: var(--bad);
  }

  @container place (max-width: 32rem) {
    .terms {
      --name-width: 9.2rem;
      --entry-width: 5rem;
      --value-width: 5rem;
      --amount-width: 4.2rem;
      font-size: 0.8rem;
    }

    .unit {
      display: none;
    }

    .amount {
      white-space: normal;
      line-height: 1;
      text-align: right;
    }
  }
</style>
