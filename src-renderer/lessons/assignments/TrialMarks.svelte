<!-- @component How the answers of a teacher's trial would be marked. -->
<script lang="ts">
  import { readLesson } from '#contract/lessons/read.ts';
  import type { Sitting } from '#contract/lessons/sitting.ts';
  import { worker } from '#renderer/state/worker.ts';
  import { marksFor } from './marking/gradebook.ts';
  import { verdictsOn } from './marking/mark-class.ts';
  import MarkedAnswer from './marking/MarkedAnswer.svelte';

  let { text, sitting }: { text: string; sitting: Sitting } = $props();

  const marking = $derived(verdictsOn(readLesson(text), sitting.learner, sitting, worker.ask.bind(worker)));
</script>

{#await marking then verdicts}
  {#each verdicts as verdict, index (index)}<MarkedAnswer
      {verdict}
      number={index + 1}
      marks={marksFor(verdict)}
    />{/each}
{/await}
