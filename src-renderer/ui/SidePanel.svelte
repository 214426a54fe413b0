<!-- @component A lab's tabbed panel. With `onclose`, it can be closed down to its tabs. -->
<script lang="ts" generics="Key extends string">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { max, sum } from 'd3-array';
  import type { Snippet } from 'svelte';
  import { t } from '#contract/text.ts';
  import { controls } from '#renderer/state/controls.svelte.ts';
  import { getPlace } from './frame/frame.svelte.ts';
  import IconButton from './IconButton.svelte';
  import Tabs from './Tabs.svelte';
  import { lettersIn } from './text-width.ts';

  interface Props {
    tabs: Record<Key, string>;
    selected: Key | null;
    onselect: (key: Key) => void;
    onclose?: () => void;
    children: Snippet;
  }

  let { tabs, selected, onselect, onclose, children }: Props = $props();

  const frame = getPlace()?.frame;
  const shown = $derived(frame?.isFolded('panel') ? null : selected);
  /** A lesson that leaves out the tabs still needs a way back to its own panel. */
  const offered = $derived(
    controls.shows('panels') ? tabs : selected && !shown && ({ [selected]: tabs[selected] } as typeof tabs),
  );

  /** The tabs' width, if each that has several words wraps. English ones need not. */
  const ems = $derived(
    Math.max(
      23.2,
      3.4 + 0.58 * sum(Object.values<string>(tabs), (name) => max(name.split(/[ -]/), lettersIn)),
    ),
  );

  function open(key: Key): void {
    frame?.unfold('panel');
    onselect(key);
  }
</script>

<div class="panel compact">
  {#if offered}
    <div
      class={['row heading', { crowded: Object.keys(offered).length > 4, closable: shown && onclose }]}
      style:--ems={ems}
    >
      <Tabs label={t('frame.panels')} tabs={offered} selected={shown} onselect={open} />
      {#if shown && onclose}<IconButton
          label={t('frame.closePanel')}
          icon={ChevronDown}
          onclick={onclose}
        />{/if}
    </div>
  {/if}
  {#if selected}
    <div class={['body', { folded: !shown }]} role="tabpanel" aria-label={tabs[selected]}>
      {#if controls.isPanelHidden}
        <p class="cover muted"><EyeOff />{t('frame.panelHidden')}</p>
      {:else}
        {@render children()}
      {/if}
    </div>
  {/if}
</div>

<style>
  .panel {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    padding-block: 0.2rem;
  }

  .heading {
    justify-content: space-between;
    padding-inline: 0.2rem;
  }

  /* Five tabs' type shrinks to the room that the close button leaves. */
  .crowded {
    --spare: 0rem;
    gap: 0;
    container-type: inline-size;
    contain-intrinsic-inline-size: 22rem;
  }

  .closable {
    --spare: 2.4rem;
  }

  .crowded :global([role='tablist']) {
    gap: 0;
  }

  .crowded :global(div[role='tablist'] > button[role='tab']) {
    padding-inline: 0.33em;
    font-size: min(0.93rem, (100cqi - var(--spare)) / var(--ems));
  }

  .cover {
    display: grid;
    gap: 0.4rem;
    justify-items: center;
    margin: auto;
  }

  .body {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: 0.3rem;
    overflow: hidden auto;
    padding: 0.3rem 0.7rem;
    container: place / inline-size;
  }

  /* As in Place.svelte, an open dialog must stay in view. */
  .folded:not(:has(:global(dialog[open]))) {
    display: none;
  }
</style>
