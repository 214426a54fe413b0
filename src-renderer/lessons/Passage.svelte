<script lang="ts">
  import RichText from './RichText.svelte';

  let { text, hasLinks = true }: { text: string; hasLinks?: boolean } = $props();
</script>

<div>
  {#each text.split(/\n+/) as line, index (index)}<p><RichText text={line} {hasLinks} /></p>{/each}
</div>

<style>
  p + p {
    margin-top: 0.5em;
  }
</style>
