<!-- @component Commits on Enter or on leaving, and explains what it cannot take. Escape puts the value back. -->
<script lang="ts">
  interface Props {
    label: string;
    text: string;
    /** Takes what was typed, or returns what is wrong with it. */
    oncommit: (typed: string) => string | undefined;
    width?: string;
  }

  let { label, text, oncommit, width = '6.2rem' }: Props = $props();

  const id = $props.id();
  /** Both give way when the value is changed by other means. */
  let shown = $derived(text);
  let problem = $derived.by((): string | undefined => void text);

  function commit(): void {
    problem = shown === text ? undefined : oncommit(shown);
    if (problem === undefined) shown = text;
  }

  function revert(): void {
    shown = text;
    problem = undefined;
  }

  function onkeydown({ key }: KeyboardEvent): void {
    if (key === 'Enter') commit();
    if (key === 'Escape') revert();
  }
</script>

<span class="field" style:width>
  <input
    type="text"
    class="figure"
    aria-label={label}
    aria-invalid={problem !== undefined}
    aria-describedby={problem && id}
    data-committed={shown === text}
    autocomplete="off"
    spellcheck="false"
    bind:value={shown}
    {onkeydown}
    onblur={commit}
  />
  {#if problem}<span {id} class="problem card small" role="alert">{problem}</span>{/if}
</span>

<style>
  .field {
    position: relative;
    min-width: 0;
  }

  input {
    width: 100%;
    font-weight: 600;
  }

  input[aria-invalid='true'] {
    border-color: var(--bad);
    outline-color: var(--bad);
  }

  .problem {
    position: absolute;
    right: 0;
    bottom: calc(100% + 0.4rem);
    z-index: 5;
    width: max-content;
    max-width: 17rem;
    padding: 0.35rem 0.6rem;
    border-color: var(--bad);
    color: var(--bad);
    pointer-events: none;
  }
</style>
