<!-- @component The dock's heading, its ways back and out, and its scrolling page. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { Snippet } from 'svelte';
  import { t } from '#contract/text.ts';
  import { appearance } from '#renderer/state/appearance.svelte.ts';
  import { dock } from './dock.svelte.ts';

  interface Props {
    title: string;
    back?: { label: string; go: () => void };
    /** Only for a page that needs the lab. On a phone it decides how much room the page gets. */
    phase?: string;
    /** A new one starts the page afresh. */
    page: unknown;
    /** Under the title. */
    steps?: Snippet;
    children: Snippet;
  }

  let { title, back, phase, page, steps, children }: Props = $props();

  /** The task stays in view when the room for it changes, as it does when a phone is turned. */
  function keepTaskInView(body: HTMLElement): () => void {
    const observer = new ResizeObserver(() => {
      if (phase === 'try') body.querySelector('section')?.scrollIntoView({ block: 'nearest' });
    });
    observer.observe(body);
    return () => observer.disconnect();
  }
</script>

<div class="top">
  <div class="row bar compact">
    {#if back}
      <button class="quiet" onclick={back.go}><ArrowLeft /><span>{back.label}</span></button>
    {:else}
      <h2>{title}</h2>
    {/if}
    <button title={t('dock.freePlay.hint')} onclick={() => (dock.isOpen = false)}>
      {t('dock.freePlay')}
    </button>
  </div>
  {#if back}
    <div class={['heading', { stepped: steps }]}>
      <h2>{title}</h2>
      {@render steps?.()}
    </div>
  {/if}
</div>
{#key page}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div
    class="body"
    tabindex="0"
    data-phase={phase}
    {@attach keepTaskInView}
    style:font-size="{appearance.lessonType}px"
  >
    {@render children()}
  </div>
{/key}

<style>
  .bar {
    justify-content: space-between;
    padding: 0.5rem 0.6rem 0.3rem 0.4rem;
  }

  .bar h2 {
    margin-left: 0.5rem;
    font-size: 1.15rem;
  }

  .heading {
    padding: 0 0.9rem 0.45rem;
    border-bottom: 1px solid var(--grid);
  }

  .stepped h2 {
    margin-bottom: 0.25rem;
    color: var(--muted);
  }

  .body {
    position: relative;
    flex: 1;
    overflow: hidden auto;
    padding: 0.6rem 0.9rem;
    outline-offset: -3px;
    scroll-padding-block: 0.6rem;
  }

  /* One row: the way back, the steps and the way out. */
  @media (max-width: 640px) {
    .top {
      display: flex;
      gap: 0.3rem;
      align-items: center;
      justify-content: space-between;
      padding: 0.25rem 0.4rem;
      border-bottom: 1px solid var(--grid);
    }

    .bar,
    .heading {
      display: contents;
    }

    .bar > :last-child {
      order: 1;
    }

    .bar span,
    .stepped h2 {
      position: absolute;
      clip-path: inset(50%);
    }

    .body {
      padding: 0.4rem 0.7rem;
    }
  }
</style>
