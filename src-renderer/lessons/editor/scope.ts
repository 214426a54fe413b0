// What the editor's fields know of the draft, and of the step that they are in.
import { createContext } from 'svelte';
import type { SvelteSet } from 'svelte/reactivity';
import type { WorkedStep } from '#contract/calls/lessons.ts';
import type { Experiment } from '#contract/experiment.ts';
import type { Flaw } from '#contract/lessons/editing/review.ts';
import type { Path, Step } from '#contract/lessons/lesson.ts';
import type { WrittenStep } from '#contract/lessons/schema.ts';
import type { Editing } from './editor.svelte.ts';

export interface DraftScope {
  readonly editing: Editing;
  readonly flaws: Flaw[];
  /** Those that the worker found, on doing each step. */
  readonly workFlaws: SvelteSet<Flaw>;
  /** The paths that have a place on screen for their faults. */
  readonly places: SvelteSet<{ path: Path }>;
}

export interface StepScope {
  readonly index: number;
  readonly step: WrittenStep;
  readonly start: Experiment;
  /** Undefined while a fault keeps it from being run. */
  readonly runnable: Step | undefined;
  /** Undefined until the worker has done the step, and if it cannot. */
  readonly worked: WorkedStep | undefined;
  at(...keys: Path): Path;
}

export const [draftScope, setDraftScope] = createContext<DraftScope>();
export const [stepScope, setStepScope] = createContext<StepScope>();
