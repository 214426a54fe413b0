<!-- @component The Boundary lab's hero: chooses what the plane shows, and the note above it. -->
<script lang="ts">
  import type { SetName } from '#contract/curve.ts';
  import { LOSSES } from '#contract/losses.ts';
  import { t } from '#contract/text.ts';
  import type { Point } from '#renderer/charts/points/edit-sets.ts';
  import { challenge } from '#renderer/state/challenge.svelte.ts';
  import { controls } from '#renderer/state/controls.svelte.ts';
  import { Query } from '#renderer/state/query.svelte.ts';
  import { isDiagnosisShown } from '#renderer/study/diagnosis-shown.ts';
  import type { BoundaryLab } from './boundary-lab.svelte.ts';
  import type { PlaneDrawing } from './plane/drawing.ts';
  import Plane from './plane/Plane.svelte';
  import { termNames } from './terms.ts';

  let { lab }: { lab: BoundaryLab } = $props();

  const { picture, fit, sets, study } = $derived(lab);
  const { showValidation, showMisclassified } = $derived(lab.state);
  const fold = $derived(study.fold.fit);
  const test = new Query('boundaryTestPoints', () => study.test.opened && lab.sample);

  /** A reply is a moment behind the points, so it may name one that has gone. */
  function pointsAt(set: SetName, places: Iterable<number>): Point[] {
    const { x = [], y = [] } = sets?.[set] ?? {};
    return [...places].filter((place) => place < x.length).map((place) => ({ x: x[place], y: y[place] }));
  }

  const misclassified = $derived.by(() => {
    const marked = (set: SetName): NonNullable<PlaneDrawing['misclassified']> =>
      pointsAt(set, picture?.misclassified[set] ?? []).map((at) => ({
        ...at,
        isHollow: set === 'validation',
      }));
    return showMisclassified
      ? [...marked('training'), ...(showValidation ? marked('validation') : [])]
      : undefined;
  });

  const term = $derived.by(() => {
    if (lab.highlighted === undefined) return undefined;
    const names = termNames(lab.fittedDegree);
    const place = lab.highlighted % names.length;
    return { degree: lab.fittedDegree, place, name: names[place] };
  });

  /** Of the fit on screen, which follows a change of model a moment later. */
  const loss = $derived((lab.fitQuery.answer?.request.subject ?? lab.state).loss);

  const drawing: PlaneDrawing = $derived.by(() => {
    const shared = {
      shading: LOSSES[loss].probability ? 'probability' : 'margin',
      term,
      test: test.reply,
      truth: challenge.truth?.surface,
    } as const;
    if (fold && picture && fold.surface?.intercepts.length === picture.surface.intercepts.length) {
      const compared = { surface: picture.surface, name: t('curve.line.fitToAll') };
      return {
        ...shared,
        surface: fold.surface,
        name: fold.name,
        compared,
        heldOut: pointsAt('training', fold.heldOut),
      };
    }
    const compared = lab.pinnedPicture && { surface: lab.pinnedPicture.surface, name: t('scores.pinned') };
    if (picture?.kind === 'limit')
      return {
        ...shared,
        shading: 'certain',
        surface: picture.surface,
        name: t('plane.limit'),
        compared,
        misclassified,
      };
    return { ...shared, surface: fit?.surface, name: t('plane.boundary'), compared, misclassified };
  });

  const note = $derived.by(() => {
    if (term) return t('boundary.note.term', { term: term.name });
    if (lab.fitQuery.problem) return lab.fitQuery.problem;
    if (lab.fitQuery.isUpdating || lab.pinnedQuery.isUpdating) return t('ui.updating');
    if (lab.pinnedQuery.problem) return t('scores.pin.noFit');
    if (picture?.kind === 'limit') return t('boundary.note.limit', { isComplete: picture.isComplete });
    if (fit && fit.zeros === fit.weights.length) return t('boundary.note.flat');
    const diagnosis = study.diagnosis.isUpdating ? undefined : study.diagnosis.reply;
    const isOverfitted =
      diagnosis?.verdict === 'overfitting' &&
      'better' in diagnosis &&
      diagnosis.better.remedy.kind === 'lambda';
    return isOverfitted && isDiagnosisShown() && !controls.only ? t('boundary.note.overfitting') : undefined;
  });
</script>

{#if sets}
  <Plane
    source={lab.shownSource}
    {sets}
    showsValidation={showValidation}
    {drawing}
    {note}
    onchange={(edited) => lab.edit(edited)}
  />
{/if}
