<!-- @component One line over a lab's hero. It floats, so that nothing moves when it comes and goes. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';

  let { text }: { text: string | undefined } = $props();
</script>

<div role="status">
  {#if text}<p class="row"><Lightbulb />{text}</p>{/if}
</div>

<style>
  div {
    position: absolute;
    inset: 0.5rem 0.5rem auto;
    z-index: 2;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }

  p {
    padding: 0.3rem 0.8rem;
    border-radius: 1rem;
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 550;
  }
</style>
