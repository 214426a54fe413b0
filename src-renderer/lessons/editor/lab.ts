// The lab beside the editor. It shows a step's set-up while free play is parked, and has all its controls.
import type { Experiment } from '#contract/experiment.ts';
import { Refusal } from '#contract/files.ts';
import { withTable } from '#contract/lessons/carried-table.ts';
import { isSame } from '#contract/lessons/changes.ts';
import type { Draft } from '#contract/lessons/editing/draft.ts';
import { labOf } from '#contract/lessons/editing/from-lab.ts';
import { bytesOf } from '#contract/saved/attachment.ts';
import { message, t } from '#contract/text.ts';
import { attachments } from '#renderer/files/attachments.ts';
import { work } from '#renderer/files/work.svelte.ts';
import { messages } from '#renderer/state/messages.svelte.ts';
import { session } from '#renderer/state/session.svelte.ts';
import { addStep } from '#renderer/state/timeline.ts';
import type { Editing } from './editor.svelte.ts';

export const isOnScreen = (experiment: Experiment): boolean =>
  isSame(labOf(experiment), labOf(session.experiment));

/** Undo brings back what was there. The teacher's own table stays in the Scenario menu. */
export function showInLab(experiment: Experiment): void {
  work.parkFreePlay();
  const { ownTable, openedTests } = session.experiment;
  if (isOnScreen(experiment) && isSame(openedTests, experiment.openedTests)) return;
  session.show(addStep(session.timeline, { ...experiment, ownTable }));
  work.generation++;
}

/** Makes the lab on screen a step's start, and takes its table into the draft. Resolves to whether it could. */
export async function takeLab(
  editing: Editing,
  edit: (draft: Draft, lab: Experiment) => Draft,
): Promise<boolean> {
  const lab = session.experiment;
  const { source } = lab.table;
  const isTaken = await messages.attempt(t('editor.lab.notUsed'), async () => {
    let table: string | undefined;
    if (lab.lab === 'table' && source.kind === 'file' && !editing.draft.tableHashes.includes(source.hash)) {
      if (!editing.draft.isAssignment) throw new Refusal(message('editor.lab.noTable'));
      table = withTable('', await bytesOf(await attachments.get(source.hash)));
    }
    const draft = edit(editing.draft, lab);
    if (draft.tableHashes.length > 1) throw new Refusal(message('assignmentFile.twoTables'));
    editing.change(table ? draft.withTable(table) : draft);
    return true;
  });
  return isTaken ?? false;
}
