<script lang="ts" generics="Key extends string">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    /** Each option's name, by its key. */
    options: Record<Key, string>;
    value: Key;
    onchange: (key: Key) => void;
    /** Side by side in one pill, or one under another with the label shown. */
    layout?: 'segments' | 'list';
    /** Each name is in the language that its key is the tag of. */
    areKeysLanguages?: boolean;
    /** Shown in place of each name, which becomes its tooltip. */
    icon?: Snippet<[Key]>;
  }

  let { label, options, value, onchange, layout = 'segments', areKeysLanguages, icon }: Props = $props();

  const name = $props.id();
</script>

<div class={layout} role="radiogroup" aria-label={label}>
  {#if layout === 'list'}<span class="muted small">{label}</span>{/if}
  {#each Object.keys(options) as Key[] as key (key)}
    <label
      class={{ chosen: key === value }}
      title={icon && options[key]}
      lang={areKeysLanguages ? key : undefined}
    >
      <input
        type="radio"
        {name}
        checked={key === value}
        aria-label={icon && options[key]}
        onchange={() => onchange(key)}
      />{#if icon}{@render icon(key)}{:else}{options[key]}{/if}
    </label>
  {/each}
</div>

<style>
  label {
    position: relative;
    display: flex;
    gap: 0.5rem;
    align-items: center;
    cursor: pointer;
  }

  .list {
    display: grid;
    gap: 0.1rem;
  }

  .list label {
    min-height: calc(var(--compact-height) - 0.13rem);
  }

  input {
    flex: none;
    width: 1.1rem;
    height: 1.1rem;
    margin: 0;
  }

  .segments {
    display: inline-flex;
    flex: none;
    padding: 0.15rem;
    border-radius: 0.6rem;
    background: var(--sunken);
  }

  .segments label {
    flex: auto;
    justify-content: center;
    min-height: calc(var(--control-height) - 0.2rem);
    padding: 0 0.7rem;
    border-radius: 0.45rem;
    font-weight: 550;
    white-space: nowrap;
  }

  :global(.compact) .segments label {
    min-height: calc(var(--compact-height) - 0.13rem);
    padding: 0 0.5rem;
    font-size: 0.93rem;
  }

  .segments input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: inherit;
  }

  .segments .chosen {
    background: var(--accent);
    color: var(--on-accent);
  }

  :global(.compact) .segments .chosen {
    background: var(--surface);
    box-shadow: 0 0 0 1px var(--accent);
    color: var(--accent);
  }
</style>
