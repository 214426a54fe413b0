import type { Selection } from '#contract/calls/study.ts';
import { tableOf, type ChartData, type Series, type TableData } from '#renderer/charts/chart-data.ts';
import { errorAxis } from '#renderer/charts/error-axis.ts';
import type { LambdaScale } from '#renderer/dial/lambda-scale.ts';
import { figure, shortFigure } from '#renderer/ui/format.ts';

const heldOutName = ({ standardErrors }: Selection): string =>
  standardErrors ? 'Held out ± standard error' : 'Validation';

export function selectionTable({
  lambdas,
  trainingErrors,
  heldOutErrors,
  standardErrors,
}: Selection): TableData {
  const spread: [string, Float64Array][] = standardErrors ? [['Standard error', standardErrors]] : [];
  return tableOf([
    ['λ', lambdas],
    ['Training error', trainingErrors],
    ['Held-out error', heldOutErrors],
    ...spread,
  ]);
}

export function selectionSummary({ winner }: Selection): string {
  return `The held-out error is lowest, ${figure(winner.error)}, at λ = ${shortFigure(winner.lambda)}.`;
}

export function selectionChart(selection: Selection, scale: LambdaScale, measure: string): ChartData {
  const { lambdas: x, trainingErrors, heldOutErrors, standardErrors: spread, winner } = selection;
  const series: Series[] = [
    { name: 'Training', colour: 'training', stroke: 'dashed', x, y: trainingErrors },
    { name: heldOutName(selection), colour: 'validation', x, y: heldOutErrors, spread },
    { name: 'Best', colour: 'validation', shape: 'circle', x: [winner.lambda], y: [winner.error] },
  ];
  if (winner.oneStandardError) {
    const { lambda, error } = winner.oneStandardError;
    series.push({ name: '1 s.e.', colour: 'validation', shape: 'ring', x: [lambda], y: [error] });
  }
  return {
    title: 'Error against λ',
    summary: selectionSummary(selection),
    xAxis: scale.axis(),
    yAxis: errorAxis(measure, heldOutErrors, trainingErrors),
    series,
    table: () => selectionTable(selection),
  };
}
