// Stands in for the system's dialogs, in either edition.
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Page } from 'playwright';
import { expect, test } from 'playwright/test';
import type { Host } from '#contract/host.ts';
import { copyAndHash } from '#contract/saved/attachment.ts';
import { writeSavedFile } from '#contract/saved/format.ts';
import { attachmentsOf, OPENING_WORK, type Work } from '#contract/saved/work.ts';
import type { MainProcess, Running, RunningApp } from './launch.ts';

let saveCount = 0;

/** The next save dialog accepts the suggested name in `folder`, or is cancelled if there is none. */
export async function answerSaveDialog(app: MainProcess, folder?: string): Promise<() => Promise<string>> {
  const chosen = await app.evaluateHandle(({ dialog }, folder) => {
    const chosen = { path: '' };
    dialog.showSaveDialog = (async (_window: unknown, { defaultPath }: { defaultPath: string }) => {
      chosen.path = `${folder}/${defaultPath.split(/[\\/]/).at(-1)}`;
      return { canceled: !folder, filePath: chosen.path };
    }) as unknown as typeof dialog.showSaveDialog;
    return chosen;
  }, folder);
  return async () => (await chosen.jsonValue()).path;
}

/** The file that `act` saves or downloads. */
export async function saved(
  running: Running,
  act: () => Promise<unknown>,
): Promise<{ name: string; path: string; bytes: Buffer }> {
  const folder = test.info().outputPath(`saved-${++saveCount}`);
  mkdirSync(folder, { recursive: true });
  let path: string;
  if ('app' in running) {
    const chosenPath = await answerSaveDialog((running as RunningApp).unwatched, folder);
    await act();
    await expect.poll(async () => existsSync(await chosenPath()), 'the file is written').toBe(true);
    path = await chosenPath();
  } else {
    const [download] = await Promise.all([running.page.waitForEvent('download'), act()]);
    path = join(folder, download.suggestedFilename());
    await download.saveAs(path);
  }
  return { name: basename(path), path, bytes: readFileSync(path) };
}

/** Answers the file or folder dialog that `act` opens. */
export async function chooseFiles(
  page: Page,
  paths: string | string[],
  act: () => Promise<unknown>,
): Promise<void> {
  const opened = page.waitForEvent('filechooser');
  // By its reply the page knows to report the dialog, even one that the native menu opens.
  await page.evaluate(() => {});
  const [chooser] = await Promise.all([opened, act()]);
  await chooser.setFiles(paths);
}

export async function dropFile(page: Page, name: string, contents: string | Uint8Array): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    ({ name, bytes }) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], name));
      return transfer;
    },
    { name, bytes: [...Buffer.from(contents)] },
  );
  await page.dispatchEvent('body', 'drop', { dataTransfer });
}

export async function pickInFileMenu(page: Page, item: string): Promise<void> {
  await page.getByRole('button', { name: 'File', exact: true }).click();
  await page
    .getByRole('group', { name: 'File', exact: true })
    .getByRole('button', { name: item, exact: true })
    .click();
}

export const saveAs = (running: Running): ReturnType<typeof saved> =>
  saved(running, () => pickInFileMenu(running.page, 'Save as…'));

export const openFile = (page: Page, path: string): Promise<void> =>
  chooseFiles(page, path, () => pickInFileMenu(page, 'Open…'));

const readStore = (page: Page): Promise<{ keys: string[]; work?: Work }> =>
  page.evaluate(async () => {
    const { store } = (window as unknown as { host: Host }).host;
    const keys = await store.keys();
    // The app may set it aside between the two calls.
    const text = keys.includes('work.shrinkbox') && (await (await store.read('work.shrinkbox')).text());
    return { keys, work: text ? JSON.parse(text).work : undefined };
  });

/** Undefined until the first autosave, and while its table is still on the way. */
export async function autosaved(page: Page): Promise<Work | undefined> {
  const { keys, work } = await readStore(page);
  return work && attachmentsOf(work.experiment).every((hash) => keys.includes(`table-${hash}`))
    ? work
    : undefined;
}

/** Does not wait for a table. */
export const untilAutosaved = (page: Page, lambda: number): Promise<void> =>
  expect.poll(async () => (await readStore(page)).work?.experiment.curve.dial.lambda).toBe(lambda);

export const untilTableAutosaved = (page: Page): Promise<void> =>
  expect.poll(async () => (await autosaved(page))?.experiment.table.source.kind).toBe('file');

/** A saved file that opens on the Curve lab, and has a table of about this size in the Table lab. */
export async function fileWithTable(byteCount: number): Promise<Uint8Array> {
  const rows = '1,2.5\n2,3.5\n3,6.5\n4,7.5\n';
  const { copy, hash } = await copyAndHash(new Blob(['x,y\n', rows.repeat(byteCount / rows.length - 1)]));
  const work = structuredClone(OPENING_WORK);
  work.experiment.table.source = { kind: 'file', name: 'own.csv', hash, recipe: { format: 1, target: 'y' } };
  return writeSavedFile({ work, tables: new Map([[hash, copy]]) }).bytes();
}
