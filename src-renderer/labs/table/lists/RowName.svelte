<!-- @component A feature's name as a row's heading. A long one loses its middle, since levels differ only at the end. -->
<script lang="ts">
  let { name, isDropped = false }: { name: string; isDropped?: boolean } = $props();

  const KEPT_AT_END = 9;
  const characters = $derived([...name]);
</script>

<span role="rowheader" class={{ dropped: isDropped }} title={name} aria-label={name}>
  <span class="start">{characters.slice(0, -KEPT_AT_END).join('')}</span><span>
    {characters.slice(-KEPT_AT_END).join('')}
  </span>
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
