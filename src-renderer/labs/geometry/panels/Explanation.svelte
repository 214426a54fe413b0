<!-- @component A panel's few lines of prose. It keeps room for three, so that the chart above holds still. -->
<script lang="ts">
  let { text, isWarning = false }: { text: string; isWarning?: boolean } = $props();
</script>

<p class={['muted small', { warning: isWarning }]}>{text}</p>

<style>
  p {
    flex: none;
    margin-top: 0.25rem;
    min-height: 3.6em;
    line-height: 1.2;
  }

  .warning {
    color: var(--bad);
  }
</style>
