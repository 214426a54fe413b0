<!-- @component A panel's few lines of prose. Its height is fixed, so that the chart above holds still. -->
<script lang="ts">
  let { text, isWarning = false }: { text: string; isWarning?: boolean } = $props();
</script>

<p class={['muted small', { warning: isWarning }]}>{text}</p>

<style>
  p {
    flex: none;
    margin-top: 0.25rem;
    height: 3.6em;
    line-height: 1.2;
    contain: strict;
  }

  .warning {
    color: var(--bad);
  }
</style>
