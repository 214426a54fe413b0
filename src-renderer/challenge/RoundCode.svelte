<script lang="ts">
  import type { Round } from '#contract/challenge/plays.ts';
  import { roundCode } from '#contract/setup-code/round.ts';
  import { t } from '#contract/text.ts';

  let { round }: { round: Round } = $props();
</script>

<p class="muted small" title={t('challenge.code.about')}>
  {t('challenge.code')} <code>{roundCode(round)}</code>
</p>

<style>
  code {
    font: inherit;
    font-weight: 650;
    letter-spacing: 0.04em;
    white-space: nowrap;
    user-select: all;
  }
</style>
