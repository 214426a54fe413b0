<!-- @component The frame that every lab fills: one large place and two small ones, over the readouts and the λ slider. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { t } from '#contract/text.ts';
  import { provideCommands } from '#renderer/state/commands.ts';
  import type { Region } from './frame/arrangement.ts';
  import { Frame } from './frame/frame.svelte.ts';
  import Place from './frame/Place.svelte';

  interface Props {
    toolbar: Snippet;
    /** It starts in the large place. */
    hero: Snippet;
    upper: Snippet;
    /** A `SidePanel`. */
    panel: Snippet;
    readouts: Snippet;
    dial: Snippet;
  }

  let { toolbar, hero, upper, panel, readouts, dial }: Props = $props();

  let regions: HTMLElement;
  let width = $state(innerWidth);
  let height = $state(innerHeight);
  let toolbarHeight = $state(0);
  let consoleHeight = $state(0);

  const frame = new Frame(() => ({ width, height: height - consoleHeight, toolbarHeight }));
  const { large, template, leastHeight, isToolbarFolded } = $derived(frame.arrangement);

  provideCommands({
    swap() {
      const pointed = regions.querySelector<HTMLElement>('[data-region]:not(.large):hover');
      const meant = pointed ?? regions.querySelector<HTMLElement>('[data-region]:focus-within');
      frame.swapByKey(meant?.dataset.region as Region | undefined);
    },
  });
</script>

<div class="frame" bind:clientWidth={width} bind:clientHeight={height}>
  <section
    bind:this={regions}
    class="regions"
    aria-label={t('frame.experiment')}
    style:grid-template={template}
    style:min-height="{leastHeight}rem"
    style:--toolbar-height="{isToolbarFolded ? 0 : toolbarHeight}px"
  >
    <div
      class={['toolbar row', { folded: isToolbarFolded }]}
      style:grid-area={large}
      bind:offsetHeight={toolbarHeight}
    >
      {@render toolbar()}
    </div>
    <Place {frame} region="hero">{@render hero()}</Place>
    <Place {frame} region="upper">{@render upper()}</Place>
    {#if frame.has('panel')}<Place {frame} region="panel">{@render panel()}</Place>{/if}
  </section>
  <div class="foot" bind:offsetHeight={consoleHeight}>
    <section class="console card" aria-label={t('frame.console')}>
      <div class="readouts">{@render readouts()}</div>
      {@render dial()}
    </section>
  </div>
</div>

<style>
  /* In a window too low for even one plot, it overflows and the lab scrolls. */
  .frame {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .regions {
    --side: clamp(26rem, 38%, 36rem);
    --panel: clamp(25rem, 30%, 36rem);
    --middle: clamp(21rem, 26%, 30rem);
    display: grid;
    flex: 1 1 0;
    gap: 0.55rem;
  }

  .toolbar {
    z-index: 1;
    flex-wrap: wrap;
    gap: 0.3rem 0.5rem;
    align-self: start;
    padding: 0.55rem 0.7rem 0.2rem;
    container: place / inline-size;
  }

  /* It keeps its height, on which the arrangement depends. */
  .folded {
    visibility: hidden;
  }

  /* The gap has room for a surprise's note. */
  .foot {
    --console-gap: 0.75rem;
    padding-top: var(--console-gap);
  }

  @media (pointer: coarse) {
    .foot {
      --console-gap: 1.1rem;
    }
  }

  .console {
    position: relative;
    padding: 0.45rem 1rem;
    container: place / inline-size;
  }

  .readouts {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem 1rem;
    margin-bottom: 0.4rem;
    padding-bottom: 0.35rem;
    border-bottom: 1px solid var(--grid);
  }

  /* Beside a lesson, the side column gives way to the hero, as far as what it holds allows. */
  @container lab (max-width: 60rem) {
    .regions {
      --side: 21rem;
    }

    .regions:has(:global(:is([role='tabpanel'], .pinned, [data-region='hero']:not(.large)))) {
      --side: 25rem;
    }
  }

  @container place (max-width: 46rem) {
    .toolbar > :global(button) {
      padding-inline: 0.45rem;
    }
  }

  @container lab (max-width: 32rem) {
    .toolbar {
      gap: 0.3rem;
      padding: 0.4rem 0.5rem 0;
    }

    .toolbar:not(:lang(en)) {
      font-size: 0.88rem;
    }

    .toolbar :global(button) {
      gap: 0.2rem;
      min-height: var(--compact-height);
      padding-inline: 0.4rem;
    }

    .console {
      padding: 0.45rem 0.6rem 0.2rem;
    }

    .readouts {
      column-gap: 0.6rem;
    }
  }
</style>
