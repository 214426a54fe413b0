<!-- @component A feature's name as a row's heading. A long one loses its middle, since levels differ only at the end. -->
<script lang="ts">
  interface Props {
    name: string;
    isDropped?: boolean;
    /** The row has room for a second line, and the name needs no more. */
    wraps?: boolean;
  }

  let { name, isDropped = false, wraps = false }: Props = $props();

  const KEPT_AT_END = 9;
  const characters = $derived([...name]);
</script>

<span role="rowheader" class={{ dropped: isDropped }} title={name} aria-label={name}>
  {#if wraps}
    <span class="whole">{name}</span>
  {:else}
    <span class="start">{characters.slice(0, -KEPT_AT_END).join('')}</span><span>
      {characters.slice(-KEPT_AT_END).join('')}
    </span>
  {/if}
</span>

<style>
  [role='rowheader'] {
    display: flex;
    justify-content: end;
    width: var(--name-width);
    overflow: hidden;
    padding-right: 0.6rem;
    font-weight: 550;
    white-space: pre;
  }

  .whole {
    line-height: 1.1;
    text-align: right;
    white-space: normal;
  }

  .start {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .dropped > span {
    color: var(--muted);
    font-weight: 400;
    text-decoration: line-through;
  }
</style>
