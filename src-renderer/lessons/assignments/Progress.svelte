<script lang="ts">
  import { t } from '#contract/text.ts';
  import type { Runner } from './runner.svelte.ts';

  let { runner }: { runner: Runner } = $props();
</script>

<div class="row">
  <label class="row figure">
    <progress value={runner.progress?.share ?? 0}></progress>
    {runner.progress?.text}
  </label>
  <button onclick={() => runner.stop()}>{t('desk.stop')}</button>
</div>

<style>
  .row {
    flex-wrap: wrap;
  }

  label {
    flex: 1;
  }
</style>
