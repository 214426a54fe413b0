import type { LambdaRange, Penalty } from '../../engine/model.ts';
import type { Decomposition, Resampling } from '../../engine/study/bias-variance.ts';
import type { Trace } from '../../engine/study/trace.ts';
import type { Curve, CurveData, PointSets, Points, SampledSource } from '../curve.ts';
import type { FitSummary } from './study.ts';

export { TRACE_STEPS } from '../../engine/study/trace.ts';
export type { Resampling, Trace };

export interface CurveSubject extends CurveData {
  lab: 'curve';
  degree: number;
  standardise: boolean;
}

export interface CurveFit extends FitSummary {
  curve: Trace;
}

export interface Fan {
  curves: Trace[];
  mean: Trace;
}

export interface BiasVariance extends Decomposition {
  lambdas: number[];
  noiseVariance: number;
  expectedError: Float64Array;
  isExact: boolean;
}

/** The median, over `samples` fresh samples of each size, of the error expected on a new point. */
export interface MoreData {
  counts: number[];
  penalised: number[];
  unpenalised: number[];
  noiseVariance: number;
  samples: number;
}

export interface MoreDataRequest extends Omit<Resampling, 'x'> {
  penalty: Penalty;
}

/** A prior's density at each weight x, as a share of its peak. */
interface PriorShape {
  l1Ratio: number;
  x: number[];
  y: number[];
}

export interface PriorShapes {
  /** σ. */
  noise: number;
  /** Of the normal prior, and of the Laplace prior. Both are infinite at λ = 0. */
  deviation: number;
  scale: number;
  /** The shapes run from −reach to reach. */
  reach: number;
  own: PriorShape;
  /** Ridge's and the lasso's at the same λ. */
  others: PriorShape[];
  /** `own`, at the fit's penalised weights. */
  fitted: PriorShape;
}

export interface Band {
  x: Float64Array;
  low: Float64Array;
  high: Float64Array;
}

/** From ridge's prior or posterior. */
export interface CurveDraws {
  curves: Trace[];
  /** At each x it holds 95% of all such curves. */
  band: Band;
  /** The band's mean width. */
  width: number;
}

export interface CurveCalls {
  /** The points before any editing. */
  curvePoints: { request: Omit<CurveData, 'edited'>; reply: PointSets };
  curveTestPoints: { request: Omit<CurveData, 'edited'>; reply: Points };
  truthTrace: { request: SampledSource['truth']; reply: Trace };
  /** Given `weights`, it describes that curve in place of the solver's. */
  curveFit: { request: { subject: CurveSubject; penalty: Penalty; weights?: number[] }; reply: CurveFit };
  curveTraces: { request: { subject: CurveSubject; penalties: Penalty[] }; reply: Trace[] };
  fan: { request: { setting: Resampling; penalty: Penalty }; reply: Fan };
  biasVariance: {
    request: { setting: Resampling; l1Ratio: number; range: LambdaRange };
    reply: BiasVariance;
  };
  priorShapes: { request: { subject: CurveSubject; penalty: Penalty }; reply: PriorShapes };
  curveDraws: {
    request: { subject: CurveSubject; lambda: number; from: Curve['drawFrom'] };
    reply: CurveDraws;
  };
  moreData: { request: MoreDataRequest; reply: MoreData };
}
