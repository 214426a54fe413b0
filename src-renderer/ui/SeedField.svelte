<script lang="ts">
  import { HIGHEST_SEED } from '#contract/experiment.ts';
  import { t } from '#contract/text.ts';
  import { controls } from '#renderer/state/controls.svelte.ts';
  import { changeSeed } from '#renderer/state/seed.ts';
  import { session } from '#renderer/state/session.svelte.ts';
  import NumberField from './NumberField.svelte';
</script>

{#if !controls.isSeedFixed}
  <div class="row" data-term="sample">
    <span>{t('ui.seed')} <span class="muted small">{t('ui.seed.note')}</span></span>
    <NumberField
      label={t('ui.seed')}
      value={session.experiment.seed}
      min={0}
      max={HIGHEST_SEED}
      isWhole
      onchange={changeSeed}
    />
  </div>
{/if}

<style>
  div {
    justify-content: space-between;
  }
</style>
