// Which controls a learner needs, to get from one experiment to another.
import { intersection } from 'd3-array';
import type { ControlName } from '../controls.ts';
import type { Experiment } from '../experiment.ts';
import { openingScenario, SCENARIOS } from '../table.ts';
import { message, type Message } from '../text.ts';
import { differences, withChanges, type Changes } from './changes.ts';
import type { Step } from './lesson.ts';

/** A setting's path, the controls that can each change it, and the panel that they are in. */
type Rule = [setting: RegExp, controls: ControlName[], panel?: string];

/** The first that matches applies. A setting with no rule, such as the 3D camera, is never hidden. */
const RULES: Rule[] = [
  [/^seed/, ['new-sample', 'data', 'scenario']],
  [/^openedTests/, ['test'], 'choose'],
  [/\.(panel|biasView|varied)$/, ['panels']],
  [/\.axis$/, ['axis']],
  [/\.choice\.(method|measure)/, ['method'], 'choose'],
  [/\.choice/, [], 'choose'],
  [/^curve\.(show|comparison|pinned)/, ['show']],
  [/^curve\.(source|standardise)/, ['data']],
  [/^curve\.edited/, ['move-points', 'edit-points']],
  [/^(curve|boundary)\.degree/, ['degree']],
  [/^boundary\.source/, ['data']],
  [/^boundary\.edited/, ['edit-points', 'move-points']],
  [/^boundary\.(loss|standardise)/, ['model']],
  [/^boundary\.pinned/, ['show', 'pin']],
  [/^geometry\.budget/, ['budget', 'lambda']],
  [/^geometry\.dial\.lambda/, ['lambda', 'budget']],
  [/^geometry\.optimum/, ['optimum']],
  [/^geometry\.correlation/, ['correlation']],
  [/^geometry\.(descent|stepsTaken)/, [], 'descent'],
  [/^geometry\.oneWeight/, [], 'one-weight'],
  [/^geometry\.q/, [], 'shapes'],
  [/^curve\.drawFrom/, ['view'], 'prior'],
  [/^table\.source\.settings\.name/, ['scenario']],
  [/^table\.source\.(shares|hasProducts)/, ['scenario']],
  [/^table\.source/, ['data']],
  [/^table\.(loss|standardise)/, ['model']],
  [/^table\.compare\.size/, ['size'], 'comparison'],
  [/^table\.compare\.rule/, ['method'], 'comparison'],
  [/^table\.compare\.view/, ['panels'], 'comparison'],
  [/^table\.pinned/, ['pin']],
  [/^cures\.(layers|width|settings\.learningRate)/, ['network']],
  [/^cures\.run/, ['train']],
  [/^cures\.compared/, ['compare'], 'compare'],
  [/\.dial\.lambda/, ['lambda']],
  [/\.dial/, ['penalty']],
  [/^cures\.settings/, ['cures']],
  [/\.view$/, ['view']],
  [/\.(show|unit|isSortedBySize)/, ['show']],
];

/** Each setting that a learner could not change on the way from the step's start to `solved`, and why. */
function obstacles({ start, controls }: Step, solved: Experiment): { path: string; cause: Message }[] {
  const pathsFrom = (base: unknown): string[] =>
    [...differences(base, solved), ...differences(solved, base)].map((keys) => keys.join('.'));
  const changed = pathsFrom(start);
  const unexplained = pathsFrom(withChanges(start, sideEffectsOf(changed, solved)));
  return [...intersection(changed, unexplained)].flatMap((path) => {
    const [, needed = [], panel] = RULES.find(([setting]) => setting.test(path)) ?? [];
    if (needed.length > 0 && !needed.some((name) => controls.includes(name)))
      return {
        path,
        cause: message('lessonFile.solution.hiddenControl', { setting: path, control: needed[0] }),
      };
    if (panel && start[start.lab].panel !== panel && !controls.includes('panels'))
      return { path, cause: message('lessonFile.solution.hiddenPanel', { setting: path, panel }) };
    return [];
  });
}

/** Why a learner could not get from the step's start to `solved`. Undefined if they could. */
export const whyOutOfReach = (step: Step, solved: Experiment): Message | undefined =>
  obstacles(step, solved).at(0)?.cause;

/** A lab from a learner's file, on their own data, and with only the changes that the step's controls allow. */
export function withinReach(step: Step, claimed: Experiment): Experiment {
  const { seed, lab } = step.start;
  const reached = structuredClone({ ...claimed, seed, lab });
  for (const { path } of obstacles(step, reached)) {
    const keys = path.split('.');
    const [own, start] = [reached, step.start].map((whole) =>
      keys.slice(0, -1).reduce((group, key) => group[key] as Changes, whole as Changes),
    );
    const key = keys[keys.length - 1];
    if (key in start) own[key] = start[key];
    else Reflect.deleteProperty(own, key);
  }
  return reached;
}

/** What comes with a new sample, which forgets moved points, and with a new scenario or target, which resets the lab. */
function sideEffectsOf(changed: string[], { table: { source } }: Experiment): Changes {
  const has = (setting: RegExp): boolean => changed.some((path) => setting.test(path));
  const effects: Changes = {
    ...(has(/^(seed|curve\.source)/) && { curve: { edited: null } }),
    ...(has(/^(seed|boundary\.source)/) && { boundary: { edited: null } }),
  };
  if (source.kind !== 'scenario' || !has(/\.settings\.(name|target)$/)) return effects;
  // Without the name, which is the learner's own choice.
  const usual = { ...SCENARIOS[source.settings.name].settings, name: undefined };
  const settings = has(/\.settings\.name$/) ? usual : {};
  return { ...effects, table: { ...openingScenario(source.settings), source: { settings } } };
}
