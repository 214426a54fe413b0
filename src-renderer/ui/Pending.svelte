<!-- @component Frames a view of a query's answer: marks it while it is out of date, and replaces it when there is none. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '#contract/text.ts';
  import type { QueryStatus } from '#renderer/state/query.svelte.ts';
  import { percent } from './format.ts';

  interface Props {
    status: QueryStatus;
    /** On a phone, where long words can leave it too little height. */
    mayScroll?: boolean;
    children: Snippet;
  }

  let { status, mayScroll = false, children }: Props = $props();
</script>

<div class={['pending', { scrolls: mayScroll }]} aria-busy={status.isUpdating}>
  {#if status.problem}
    <p class="muted" role="status">{status.problem}</p>
  {:else}
    {@render children()}
  {/if}
  {#if status.isUpdating}
    <span class="badge small figure">
      {status.progress === undefined
        ? t('ui.updating')
        : t('ui.updatingShare', { share: percent(Math.floor(100 * status.progress) / 100) })}
    </span>
  {/if}
</div>

<style>
  .pending {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }

  @container place (max-width: 32rem) {
    .scrolls {
      padding: 1px;
      overflow: hidden auto;
      contain: size;
    }
  }

  p {
    max-width: 26rem;
    margin: auto;
    padding: 1rem;
    text-align: center;
  }

  .badge {
    position: absolute;
    top: 2rem;
    left: 50%;
    padding: 0.1rem 0.7rem;
    translate: -50%;
    border-radius: 1rem;
    background: var(--ink);
    color: var(--surface);
    pointer-events: none;
  }
</style>
