<script lang="ts">
  import { HIGHEST_SEED } from '#contract/experiment.ts';
  import { changeSeed } from '#renderer/state/seed.ts';
  import { session } from '#renderer/state/session.svelte.ts';
  import NumberField from './NumberField.svelte';
</script>

<div class="row">
  <span>Seed <span class="muted">(names the sample)</span></span>
  <NumberField
    label="Seed"
    value={session.experiment.seed}
    min={0}
    max={HIGHEST_SEED}
    isWhole
    onchange={changeSeed}
  />
</div>

<style>
  div {
    justify-content: space-between;
  }
</style>
