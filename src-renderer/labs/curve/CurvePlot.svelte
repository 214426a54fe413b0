<!-- @component The Curve lab's hero: the points, the fit, and whatever is being compared with it. -->
<script lang="ts">
  import { OPENING_EXPERIMENT } from '#contract/experiment.ts';
  import { t } from '#contract/text.ts';
  import type { Drawing, PlotLine, PlotMarks } from '#renderer/charts/points/drawing.ts';
  import PointPlot from '#renderer/charts/points/PointPlot.svelte';
  import { dock } from '#renderer/lessons/dock.svelte.ts';
  import { isDiagnosisShown } from '#renderer/study/diagnosis-shown.ts';
  import { challenge } from '#renderer/state/challenge.svelte.ts';
  import { controls } from '#renderer/state/controls.svelte.ts';
  import { Query } from '#renderer/state/query.svelte.ts';
  import { figure } from '#renderer/ui/format.ts';
  import { comparisonOf } from './comparison.ts';
  import type { CurveLab } from './curve-lab.svelte.ts';
  import Equation from './Equation.svelte';
  import { revealedCurve } from './revealed.svelte.ts';
  import Welcome from './Welcome.svelte';

  let { lab }: { lab: CurveLab } = $props();

  const { seed, source } = $derived(lab.points.data);
  const sets = $derived(lab.points.sets);
  const fold = $derived(lab.study.fold.fit);
  const isPrior = $derived(lab.state.panel === 'prior');
  /** The fan, the draws, or a fold's own fit, takes the place of any other comparison. */
  const fanSetting = $derived(
    lab.state.panel === 'bias-variance' && lab.state.biasView === 'lambda' ? lab.resampling : undefined,
  );
  const comparison = $derived(
    fanSetting || isPrior || fold ? undefined : comparisonOf(lab.state, lab.subject),
  );

  const compared = new Query('curveTraces', () => comparison?.request);
  const fan = new Query('fan', () => fanSetting && { setting: fanSetting, penalty: lab.study.penalty }, {
    isAside: true,
  });
  const draws = new Query(
    'curveDraws',
    () => {
      const { dial, drawFrom } = lab.state;
      return isPrior && dial.kind === 'l2'
        ? { subject: lab.subject, lambda: dial.lambda, from: drawFrom }
        : undefined;
    },
    { isAside: true },
  );
  const truth = new Query('truthTrace', () =>
    source.kind === 'sampled' && (lab.state.showTruth || fanSetting) ? source.truth : undefined,
  );
  const test = new Query('curveTestPoints', () => lab.study.test.opened && { seed, source });
  const revealed = revealedCurve();
  const trueTrace = $derived(revealed.current?.trace ?? truth.reply);

  const lines = $derived.by(() => {
    const all: PlotLine[] = [];
    if (fan.reply) {
      const { curves, mean } = fan.reply;
      all.push({
        name: t('curve.line.fan', { count: curves.length }),
        colour: 'fit',
        weight: 'faint',
        traces: curves,
      });
      all.push({
        name: t('curve.line.fanMean'),
        colour: 'bad',
        weight: 'thick',
        stroke: 'dashed',
        traces: [mean],
      });
    }
    if (draws.answer) {
      const { request, reply } = draws.answer;
      all.push({
        name: t(`prior.line.${request.from}`),
        colour: 'fit',
        weight: 'faint',
        traces: reply.curves,
      });
    }
    if (trueTrace)
      all.push({
        name: t('curve.truth'),
        colour: revealed.current ? 'ink' : 'truth',
        weight: 'thick',
        stroke: 'dotted',
        traces: [trueTrace],
      });
    if (fold && lab.fit.reply)
      all.push({
        name: t('curve.line.fitToAll'),
        colour: 'comparison',
        weight: 'thin',
        traces: [lab.fit.reply.curve],
      });
    const traces = compared.reply;
    if (traces && traces.length === comparison?.lines.length) {
      all.push(...comparison.lines.map((line, i) => ({ ...line, traces: [traces[i]] })));
    }
    return all;
  });

  const heldOut = $derived.by(() => {
    if (!sets || !fold) return undefined;
    const pick = (values: number[]): number[] =>
      [...fold.heldOut].filter((row) => row < values.length).map((row) => values[row]);
    return { x: pick(sets.training.x), y: pick(sets.training.y) };
  });

  const marks = $derived.by(() => {
    const all: PlotMarks[] = [];
    if (test.reply)
      all.push({ name: t('curve.marks.test'), colour: 'test', shape: 'square', points: test.reply });
    if (revealed.current) {
      const { points } = revealed.current;
      all.push({ name: t('curve.marks.test'), colour: 'test', shape: 'square', points, isFaint: true });
    }
    if (heldOut)
      all.push({ name: t('curve.marks.heldOut'), colour: 'validation', shape: 'ring', points: heldOut });
    return all;
  });

  const drawing: Drawing = $derived.by(() => {
    if (fold) return { curve: fold.curve, curveName: fold.name, residuals: heldOut, lines, marks };
    const isAmongPenalties = comparison && lab.state.comparison === 'penalties';
    return {
      curve: lab.fit.reply?.curve,
      curveName: t(isAmongPenalties ? `penalty.${lab.state.dial.kind}` : 'curve.line.fit'),
      band: draws.answer && {
        name: t(`prior.band.${draws.answer.request.from}`),
        ...draws.answer.reply.band,
      },
      residuals: lab.state.showResiduals ? sets?.training : undefined,
      lines,
      marks,
    };
  });

  /** The learner has yet to change the fit. */
  const isOpening = $derived.by(() => {
    const { edited, degree, dial } = lab.state;
    const { curve, seed: firstSeed } = OPENING_EXPERIMENT;
    if (dock.isOpen || isPrior || edited || dial.lambda > 0) return false;
    return JSON.stringify([seed, source, degree]) === JSON.stringify([firstSeed, curve.source, curve.degree]);
  });

  const note = $derived.by(() => {
    if (lab.fit.problem) return lab.fit.problem;
    if (isOpening) return undefined;
    if (lab.fit.isUpdating || fan.isUpdating || draws.isUpdating || compared.isUpdating)
      return t('ui.updating');
    if (draws.answer)
      return t(`prior.note.${draws.answer.request.from}`, { width: figure(draws.answer.reply.width) });
    if (isPrior) return lab.state.dial.kind === 'l2' ? draws.problem : t('prior.note.ridgeOnly');
    if (lab.fit.reply?.isLeastNorm) return t('curve.note.leastNorm');
    if (source.kind === 'imported' && !challenge.round && lab.state.dial.kind === 'elastic')
      return t('curve.note.mixUnits');
    const isWild = lab.state.dial.lambda === 0 && lab.study.diagnosis.reply?.verdict === 'overfitting';
    return isWild && isDiagnosisShown() && controls.shows('lambda') ? t('curve.note.wild') : undefined;
  });
</script>

{#if sets}
  <PointPlot {source} {sets} {drawing} {note} onchange={(edited) => lab.points.edit(edited)}>
    {#if isOpening}
      <Welcome />
    {:else if lab.fit.reply && !fold}
      <Equation fit={lab.fit.reply} isBesideNote={note !== undefined} />
    {/if}
  </PointPlot>
{/if}
