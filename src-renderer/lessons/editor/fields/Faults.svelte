<!-- @component The faults of a part that is no single field. -->
<script lang="ts">
  import type { Path } from '#contract/lessons/lesson.ts';
  import FaultNotes from './FaultNotes.svelte';
  import { claimFaults } from './faults.svelte.ts';

  let { path }: { path: Path } = $props();

  const faults = claimFaults(() => path);
</script>

<FaultNotes flaws={faults.shown} />
