<script lang="ts">
  import { t } from '#contract/text.ts';
  import { presenter } from '#renderer/classroom/presenter.svelte.ts';
  import TermLink from '#renderer/lessons/glossary/TermLink.svelte';
  import { lettersIn } from './text-width.ts';

  interface Props {
    label: string;
    /** Its entry in the glossary. A presenter hides and reveals it by this too. */
    term: string;
    text: string;
    /** What the figure means, or why there is none. */
    explanation: string;
    /** A CSS colour. */
    colour?: string;
    /** The least. A longer label takes any room that is spare, and otherwise wraps. */
    width?: string;
    /** Words that it may come to show, and keeps room for, so that its neighbours hold still. */
    others?: string[];
  }

  let { label, term, text, explanation, colour, width = '7.6rem', others = [] }: Props = $props();

  const LETTERS = 12;
  const id = $props.id();
  /** Longer words than it is drawn for take some more room, and smaller type. */
  const excess = $derived(Math.sqrt(Math.max(LETTERS, ...others.map(lettersIn)) / LETTERS));
</script>

<div title={explanation} style:--width={width} style:--excess={excess}>
  <span {id} class="muted small"><TermLink {term} words={label} /></span>
  {#if presenter.covers(term)}
    <button aria-label={t('ui.reveal', { label })} onclick={() => presenter.reveal(term)}>?</button>
  {:else}
    <!-- Not announced: it changes sixty times a second during a drag. -->
    <output aria-labelledby={id} aria-live="off" style:color={colour}>{text}</output>
  {/if}
</div>

<style>
  div {
    display: grid;
    flex: 100 0 0;
    align-content: end;
    min-width: calc(var(--width) * var(--excess));
    max-width: max-content;
  }

  span {
    padding-block: 0.15em;
    line-height: 1.05;
  }

  button {
    min-height: 0;
    border-style: dashed;
    background: var(--sunken);
  }

  button,
  output {
    height: 1.7rem;
    font-size: calc(1.35rem / var(--excess));
    font-weight: 650;
    line-height: 1.7rem;
    white-space: nowrap;
    contain: strict;
  }
</style>
