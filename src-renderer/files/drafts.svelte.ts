// A teacher's drafts hold answers, and may be in no file. So New learner neither leaves nor deletes them unasked.
import { DRAFT_KEY } from '#contract/host.ts';
import { host } from '#renderer/state/host.ts';

export type DraftsChoice = 'keep' | 'delete';

/** `choose` is set while the user is being asked, and takes the answer. */
export const draftsQuestion = $state<{ choose?: (choice: DraftsChoice | undefined) => void }>({});

/** The keys of the drafts to delete. Undefined if the user cancels. */
export async function askAboutDrafts(): Promise<string[] | undefined> {
  const keys = (await host.store.keys().catch(() => [])).filter((key) => key.startsWith(DRAFT_KEY));
  if (keys.length === 0) return [];
  const choice = await new Promise<DraftsChoice | undefined>((resolve) => (draftsQuestion.choose = resolve));
  draftsQuestion.choose = undefined;
  return choice && (choice === 'delete' ? keys : []);
}
