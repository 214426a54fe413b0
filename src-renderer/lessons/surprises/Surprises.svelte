<!-- @component Watches a lab's fits, and offers a note when one of them does something surprising. -->
<script lang="ts">
  import { session } from '#renderer/state/session.svelte.ts';
  import BugNote from './BugNote.svelte';
  import { errorChart } from './no-dip.svelte.ts';
  import { NO_DIP, weightNote } from './notes.ts';
  import { follow, surpriseIn, type Climb, type Sighting } from './surprise.ts';

  let { fit, names }: { fit: Sighting | undefined; names: readonly string[] } = $props();

  let climb = $state.raw<Climb>();
  let latest: Climb | undefined;

  $effect(() => {
    climb = latest = fit && follow(latest, fit);
  });

  const note = $derived.by(() => {
    if (session.isInGesture) return undefined;
    // The climb follows a moment later, and until then may be of other columns than the names.
    const surprise = climb && climb.setting === fit?.setting && surpriseIn(climb);
    if (surprise) return weightNote(surprise, names[surprise.column]);
    return errorChart.hasNoDip ? NO_DIP : undefined;
  });
</script>

<BugNote {note} />
