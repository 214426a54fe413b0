<!-- @component What a learner answered, and what was right for their data. -->
<script lang="ts">
  import { t } from '#contract/text.ts';
  import type { Verdict } from './verdict.ts';

  let { verdict }: { verdict: Verdict } = $props();

  const { status, given, expected, feedback } = $derived(verdict);
</script>

<p class={['given', status]}>{given ?? t('assignment.noAnswer')}</p>
{#if expected && status !== 'right'}<p><b>{t('marking.expected')}</b> {expected}</p>{/if}
{#if feedback}<p>{feedback}</p>{/if}

<style>
  p {
    white-space: pre-line;
  }

  b {
    font-weight: 600;
  }

  .given {
    padding-left: 0.6rem;
    border-left: 3px solid var(--line);
  }

  .right {
    border-color: var(--good);
  }

  .wrong {
    border-color: var(--bad);
  }

  .blank {
    color: var(--muted);
  }
</style>
