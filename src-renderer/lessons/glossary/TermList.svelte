<!-- @component Every term, with a box to search them. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { TERMS } from './glossary.ts';

  let { takesFocus = false }: { takesFocus?: boolean } = $props();

  let typed = $state('');
  // Much that is written on the subject spells it "regularization".
  const wanted = $derived(
    typed
      .trim()
      .toLowerCase()
      .replace(/(?<=[ld]|ar)iz/, 'is'),
  );
  const has = (text: string): boolean => text.toLowerCase().includes(wanted);
  const named = $derived(TERMS.filter(({ term, forms = [] }) => [term, ...forms].some(has)));
  const found = $derived([
    ...named,
    ...TERMS.filter((entry) => !named.includes(entry) && has(entry.meaning)),
  ]);

  /** Waits for the dialog, which places the focus itself as it opens. */
  const focus = (field: HTMLElement): void => void tick().then(() => field.focus());
</script>

<input
  type="text"
  aria-label="Search the glossary"
  placeholder="Search"
  autocomplete="off"
  bind:value={typed}
  {@attach takesFocus && focus}
/>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div role="region" aria-label="Terms" tabindex="0">
  {#if found.length > 0}
    <dl>
      {#each found as { term, meaning } (term)}
        <dt>{term}</dt>
        <dd class="muted">{meaning}</dd>
      {/each}
    </dl>
  {:else}
    <p class="muted" role="status">No term matches that.</p>
  {/if}
</div>

<style>
  div {
    height: min(var(--terms-height, 32rem), 60vh);
    overflow-y: auto;
  }

  dl {
    margin: 0;
  }

  dt {
    font-weight: 650;
  }

  dd {
    margin: 0 0.5rem 0.6rem 0;
  }

  ::placeholder {
    color: var(--muted);
  }
</style>
