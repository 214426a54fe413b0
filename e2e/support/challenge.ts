// Playing the challenge, in the words of the screen.
import type { Page } from 'playwright';
import type { Round } from '#contract/challenge/plays.ts';
import { roundCode } from '#contract/setup-code/round.ts';
import { typeInto } from './actions.ts';
import { pickInFileMenu } from './files.ts';
import { dock, inDock } from './lessons.ts';

export async function openRound(page: Page, round: Round): Promise<void> {
  await pickInFileMenu(page, 'Set-up code…');
  await typeInto(page.getByRole('dialog').getByRole('textbox'), roundCode(round));
  await dock(page).getByText(roundCode(round)).waitFor();
}

export async function commit(page: Page): Promise<void> {
  await inDock(page, 'Commit and reveal').click();
  await inDock(page, 'New data').waitFor();
}
