<!-- @component One region of a lab. It stays mounted as it moves or folds, and so stays live. -->
<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import { tick, untrack, type Snippet } from 'svelte';
  import { t } from '#contract/text.ts';
  import type { Region } from './arrangement.ts';
  import { setPlace, type Frame } from './frame.svelte.ts';

  let { frame, region, children }: { frame: Frame; region: Region; children: Snippet } = $props();

  setPlace(untrack(() => ({ frame, region })));

  let place: HTMLElement;
  /** A panel folds down to its own tabs. */
  const foldedName = $derived(
    region !== 'panel' && frame.isFolded(region)
      ? t(region === 'hero' ? `frame.hero.${frame.lab}` : `frame.upper.${frame.lab}`)
      : undefined,
  );

  async function unfold(): Promise<void> {
    frame.unfold(region);
    await tick();
    place.focus();
  }
</script>

<div
  bind:this={place}
  class={['place card', { large: region === frame.arrangement.large }]}
  data-region={region}
  style:grid-area={region}
  tabindex="-1"
>
  {#if foldedName}<button class="quiet compact" onclick={unfold}><ChartLine />{foldedName}</button>{/if}
  <div class={['content', region, { folded: foldedName }]}>{@render children()}</div>
</div>

<style>
  .place,
  .content {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }

  .place {
    outline: none;
  }

  /* Folded down to its button, it cannot give way. */
  .place:has(> button) {
    min-height: auto;
  }

  .large {
    padding-top: var(--toolbar-height);
  }

  .content {
    position: relative;
    flex: 1;
  }

  .hero,
  .upper {
    container: place / inline-size;
  }

  .place:not(.large) .hero {
    padding-top: 0.35rem;
  }

  .upper {
    padding: 0.35rem 0.7rem;
  }

  /* An open dialog would be hidden too, and still block the page. */
  .folded:not(:has(:global(dialog[open]))) {
    display: none;
  }

  button {
    flex: 1;
    margin: 0.2rem;
    color: var(--muted);
    font-weight: 600;
  }
</style>
