/** The parts of the screen that a lesson step can show or leave out. */
export const CONTROLS = [
  'labs',
  'penalty',
  'lambda',
  'objective',
  'diagnosis',
  'panels',
  'data',
  'degree',
  'new-sample',
  'show',
  'edit-points',
  'correlation',
  'optimum',
  'budget',
  'view',
  'scenario',
  'model',
  'pin',
  'export',
  'train',
  'cures',
  'network',
] as const;

export type ControlName = (typeof CONTROLS)[number];
