import type { BoundaryCalls } from './calls/boundary.ts';
import type { ChallengeCalls } from './calls/challenge.ts';
import type { ChartCalls } from './calls/charts.ts';
import type { CompareCalls } from './calls/compare.ts';
import type { CuresCalls } from './calls/cures.ts';
import type { CurveCalls } from './calls/curve.ts';
import type { EditorCalls } from './calls/editor.ts';
import type { GeometryCalls } from './calls/geometry.ts';
import type { LessonCalls } from './calls/lessons.ts';
import type { PredictCalls } from './calls/predict.ts';
import type { StudyCalls } from './calls/study.ts';
import type { TableCalls } from './calls/table.ts';

/** Everything that the worker can be asked. Both ends take their types from this one map. */
export type Calls = StudyCalls &
  ChartCalls &
  ChallengeCalls &
  LessonCalls &
  EditorCalls &
  CurveCalls &
  BoundaryCalls &
  GeometryCalls &
  TableCalls &
  PredictCalls &
  CompareCalls &
  CuresCalls;

export type CallName = keyof Calls;
export type Request<Name extends CallName> = Calls[Name]['request'];
export type Reply<Name extends CallName> = Calls[Name]['reply'];
