<script lang="ts">
  import { t } from '#contract/text.ts';
  import RichText from '../RichText.svelte';

  interface Props {
    /** Of the element that holds the question. */
    id: string;
    texts: string[];
    chosen: number | undefined;
    ruledOut?: number[];
  }

  let { id, texts, chosen = $bindable(), ruledOut = [] }: Props = $props();
</script>

<div class="options" role="radiogroup" aria-labelledby={id}>
  {#each texts as text, index (index)}
    {const isRuledOut = $derived(ruledOut.includes(index))}
    <label class={['row', { out: isRuledOut }]}>
      <input type="radio" name={id} value={index} bind:group={chosen} />
      <span><RichText {text} hasLinks={false} /></span>
      {#if isRuledOut}<span class="visually-hidden">{t('lessons.ruledOut')}</span>{/if}
    </label>
  {/each}
</div>

<style>
  .options {
    display: grid;
    gap: 0.3rem;
  }

  label {
    position: relative;
    padding: 0.3rem 0.55rem;
    border: 1px solid var(--line);
    border-radius: 0.5rem;
    cursor: pointer;
  }

  label:has(:checked) {
    border-color: var(--accent);
    background: var(--accent-wash);
  }

  .out {
    color: var(--muted);
    text-decoration: line-through;
  }

  [type='radio'] {
    flex: none;
    width: 1.1rem;
    height: 1.1rem;
    margin: 0;
  }
</style>
