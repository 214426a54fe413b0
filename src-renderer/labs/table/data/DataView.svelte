<!-- @component The three sets, and the rows of the chosen one. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import { say, t } from '#contract/text.ts';
  import Control from '#renderer/ui/Control.svelte';
  import Pending from '#renderer/ui/Pending.svelte';
  import type { TableLab } from '../table-lab.svelte.ts';
  import SetRows from './SetRows.svelte';
  import Sets from './Sets.svelte';
  import SplitSettings from './SplitSettings.svelte';

  let { lab }: { lab: TableLab } = $props();

  const set = $derived(lab.state.pile);
</script>

<Pending status={lab.outlineQuery} mayScroll>
  {#if lab.outline}
    <Sets {lab} sizes={lab.outline.sizes} />
    <Control name="scenario">
      <SplitSettings
        {lab}
        sizes={{ ...lab.outline.sizes, training: lab.outline.sizes.training + lab.outline.unusedRows }}
      />
    </Control>
    {#if set !== 'training' && lab.outline.sizes[set] === 0}
      <p class="locked muted">{t(`split.empty.${set}`)}</p>
    {:else if set === 'test' && !lab.isTestOpen}
      <div class="locked muted">
        <Lock />
        <p>{t('table.set.lockedReason')}</p>
        <Control name="panels">
          <button onclick={() => lab.turnTo({ panel: 'choose' })}>{t('table.set.goToChoose')}</button>
        </Control>
      </div>
    {:else}
      <div class="rows">
        {#key set}<SetRows data={lab.data} {set} outline={lab.outline} />{/key}
      </div>
    {/if}
    {#if lab.outline.credit}<p class="credit muted">{say(lab.outline.credit)}</p>{/if}
  {/if}
</Pending>

<style>
  .rows {
    position: relative;
    flex: 1 0 6rem;
    margin-top: 0.2rem;
  }

  /* In a short or zoomed window the page scrolls, so there is room for more rows. */
  @media (max-height: 34rem) {
    .rows {
      flex-basis: 13rem;
    }
  }

  .credit {
    padding-top: 0.2rem;
    font-size: 0.8rem;
    line-height: 1.15;
  }

  .locked {
    display: grid;
    gap: 0.6rem;
    justify-items: center;
    max-width: 26rem;
    margin: auto;
    text-align: center;
  }

  .locked :global(.lucide) {
    color: var(--test);
    font-size: 2rem;
  }

  @container place (max-width: 28rem) {
    .locked :global(.lucide) {
      display: none;
    }
  }
</style>
