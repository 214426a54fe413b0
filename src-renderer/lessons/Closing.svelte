<!-- @component The page after a lesson's last step. -->
<script lang="ts">
  import { takeFocus } from './focus.ts';
  import { BUILT_IN, type Entry } from './library.ts';
  import { player } from './player.svelte.ts';
  import { firstStepToDo } from './progress.ts';
  import RichText from './RichText.svelte';

  let { entry }: { entry: Entry } = $props();

  const toDo = $derived(firstStepToDo(entry));
  const following = $derived(entry.source === null ? BUILT_IN[BUILT_IN.indexOf(entry) + 1] : undefined);
</script>

<div class="stack">
  <h3 {@attach takeFocus}>{toDo < 0 ? 'Lesson complete' : 'Nearly there'}</h3>
  {#if toDo >= 0}
    <p>Step {toDo + 1} is still to do.</p>
    <button class="primary" onclick={() => player.go(entry, toDo)}>Go to step {toDo + 1}</button>
  {:else}
    <ul class="stack">
      {#each entry.lesson.remember as line, index (index)}<li><RichText text={line} /></li>{/each}
    </ul>
    {#if following}
      <button class="primary" onclick={() => player.go(following, Math.max(0, firstStepToDo(following)))}>
        Next lesson
      </button>
    {/if}
    <p class="muted small">
      To hand in your answers, open <b>File</b>, type your name and press <b>Save</b>.
    </p>
  {/if}
</div>

<style>
  h3 {
    font-size: 1.15em;
  }

  ul {
    margin: 0;
    padding-left: 1.1rem;
  }
</style>
