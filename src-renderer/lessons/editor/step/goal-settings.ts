// The settings that a goal can ask for, as the editor offers them.
import { PENALTY_KINDS } from '#contract/dial.ts';
import type { LabName } from '#contract/experiment.ts';
import type { Changes } from '#contract/lessons/changes.ts';
import { t } from '#contract/text.ts';

export interface GoalSetting {
  label: string;
  has: Changes;
}

const METHODS = ['validation', 'cross-validation', 'contest'] as const;

export function goalSettings(lab: LabName): GoalSetting[] {
  const setting = (name: string, value: string, changes: Changes): GoalSetting => ({
    label: t('editor.setting', { name, value }),
    has: { [lab]: lab === 'cures' ? { settings: changes } : changes },
  });
  const penalties = PENALTY_KINDS.map((kind) =>
    setting(t('control.penalty'), t(`penalty.${kind}`), { dial: { kind } }),
  );
  if (lab === 'geometry' || lab === 'cures') return penalties;
  const losses = lab === 'curve' ? [] : (['logistic', 'hinge'] as const);
  return [
    ...penalties,
    ...METHODS.map((method) =>
      setting(t('choose.method'), t(`choose.method.${method}`), { choice: { method } }),
    ),
    ...losses.map((loss) => setting(t('editor.setting.model'), t(`model.${loss}`), { loss })),
    ...[true, false].map((standardise) =>
      setting(t('editor.setting.standardise'), t(standardise ? 'editor.setting.on' : 'editor.setting.off'), {
        standardise,
      }),
    ),
  ];
}
