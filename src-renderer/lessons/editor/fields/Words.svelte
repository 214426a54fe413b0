<!-- @component One text of the file. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Path } from '#contract/lessons/lesson.ts';
  import { t } from '#contract/text.ts';
  import { draftScope } from '../scope.ts';
  import FaultNotes from './FaultNotes.svelte';
  import { claimFaults } from './faults.svelte.ts';

  export interface WordsProps {
    path: Path;
    label: string;
    isLine?: boolean;
    /** The file may lack it, so it is left out while it is empty. */
    isOptional?: boolean;
    /** It is then the placeholder. */
    isLabelHidden?: boolean;
    /** Beside the field. It is given a way to put text at the cursor. */
    tool?: Snippet<[insert: (text: string) => void]>;
  }

  let { path, label, isLine = false, isOptional = false, isLabelHidden = false, tool }: WordsProps = $props();

  const id = $props.id();
  const { editing } = draftScope();
  const faults = claimFaults(() => path);
  const value = $derived(editing.draft.wordsAt(path));
  const shownLabel = $derived(isOptional ? t('editor.optional', { label }) : label);
  let field = $state<HTMLInputElement | HTMLTextAreaElement>();

  const take = (words: string): void => editing.type(path, isOptional && words === '' ? undefined : words);

  function insert(text: string): void {
    if (!field) return;
    field.setRangeText(text, field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end');
    take(field.value);
    field.focus();
  }

  const attributes = $derived({
    id,
    ...(isLabelHidden && { placeholder: shownLabel, title: shownLabel }),
    'aria-invalid': faults.shown.length > 0,
    'aria-describedby': faults.shown.length > 0 ? `${id}-faults` : undefined,
  });
</script>

<div class="words">
  <label for={id} class={['small', { 'visually-hidden': isLabelHidden }]}>{shownLabel}</label>
  <div class={['box', { isFaulty: faults.shown.length > 0 }]}>
    {#if isLine}
      <input
        type="text"
        autocomplete="off"
        {...attributes}
        bind:this={field}
        bind:value={() => value, take}
      />
    {:else}
      <textarea rows={isLabelHidden ? 1 : 2} {...attributes} bind:this={field} bind:value={() => value, take}
      ></textarea>
    {/if}
    {#if tool}<span class="tool">{@render tool(insert)}</span>{/if}
  </div>
  <FaultNotes id="{id}-faults" flaws={faults.shown} />
</div>

<style>
  .words {
    position: relative;
    display: grid;
    flex: 1;
    gap: 0.15rem;
    min-width: 0;
  }

  label {
    font-weight: 600;
  }

  /* The frame goes round the field and its tool. */
  .box {
    display: flex;
    align-items: start;
    border: 1px solid var(--line);
    border-radius: 0.5rem;
  }

  .box:has(> :focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }

  .box.isFaulty {
    border-color: var(--bad);
    outline-color: var(--bad);
  }

  .box > :is(input, textarea) {
    flex: 1;
    min-width: 0;
    border: none;
    background: none;
    outline: none;
  }

  textarea {
    min-height: var(--compact-height);
    padding: 0.3rem 0 0.3rem 0.45rem;
    font-size: 0.93rem;
    field-sizing: content;
  }

  @supports (field-sizing: content) {
    textarea {
      resize: none;
    }
  }

  .tool {
    display: flex;
  }
</style>
