<!-- @component A list in the file, whose entries can be added and removed. -->
<script lang="ts" generics="Item">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { tick, type Snippet } from 'svelte';
  import type { Path } from '#contract/lessons/lesson.ts';
  import { t } from '#contract/text.ts';
  import IconButton from '#renderer/ui/IconButton.svelte';
  import { draftScope } from '../scope.ts';

  interface Props {
    path: Path;
    items: Item[];
    fewest?: number;
    most: number;
    labelOf: (number: number) => string;
    addLabel: string;
    fresh: () => unknown;
    /** Of an entry that must stay. */
    isNeeded?: (item: Item) => boolean;
    item: Snippet<[{ value: Item; path: Path; label: string; index: number }]>;
  }

  let { path, items, fewest = 0, most, labelOf, addLabel, fresh, isNeeded, item }: Props = $props();

  const { editing } = draftScope();
  let list: HTMLElement;

  async function add(): Promise<void> {
    editing.set(items.length === 0 ? [path, [fresh()]] : [[...path, items.length], fresh()]);
    await tick();
    [...list.querySelectorAll(':scope > .entry')].at(-1)?.querySelector<HTMLElement>('textarea')?.focus();
  }

  async function remove(index: number): Promise<void> {
    editing.set([items.length === 1 ? path : [...path, index], undefined]);
    await tick();
    list.querySelector<HTMLElement>(':scope > .add')?.focus();
  }
</script>

<div class="list" bind:this={list}>
  {#each items as value, index (`${index} of ${items.length}`)}
    {const label = $derived(labelOf(index + 1))}
    <div class="entry" role="group" aria-label={label}>
      <div class="fields">{@render item({ value, path: [...path, index], label, index })}</div>
      <IconButton
        label={t('editor.remove', { label })}
        icon={X}
        disabled={items.length <= fewest || isNeeded?.(value)}
        onclick={() => remove(index)}
      />
    </div>
  {/each}
  {#if items.length < most}<button class="quiet add" onclick={add}><Plus />{addLabel}</button>{/if}
</div>

<style>
  .list,
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }

  .entry {
    display: flex;
    gap: 0.1rem;
    align-items: start;
    margin-right: -0.3rem;
  }

  .entry + .entry {
    margin-top: 0.25rem;
  }

  .entry > :global(button) {
    width: var(--compact-height);
    color: var(--muted);
  }

  .fields {
    flex: 1;
    min-width: 0;
  }

  .add {
    justify-self: start;
    margin-left: -0.45rem;
    color: var(--accent);
  }
</style>
