<script lang="ts" generics="Key extends string">
  interface Props {
    label: string;
    /** Each option's name, by its key. */
    options: Record<Key, string>;
    value: Key;
    onchange: (key: Key) => void;
    isLabelHidden?: boolean;
  }

  let { label, options, value, onchange, isLabelHidden = false }: Props = $props();

  const id = $props.id();
</script>

<div class="row">
  <label for={id} class={{ 'visually-hidden': isLabelHidden }}>{label}</label>
  <select {id} {value} onchange={(event) => onchange(event.currentTarget.value as Key)}>
    {#each Object.entries<string>(options) as [key, name] (key)}<option value={key}>{name}</option>{/each}
  </select>
</div>

<style>
  div {
    justify-content: space-between;
    min-width: 0;
  }

  select {
    min-width: 0;
  }
</style>
