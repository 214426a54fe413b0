import { clear, createStore, del, get, keys, set, type UseStore } from 'idb-keyval';
import { Refusal } from '#contract/files.ts';
import type { Shelf } from '#contract/host.ts';

/** Stored work is filed under this name, so it must never change. */
const NAME = 'shrinkbox';
/** Long enough for a page that is being reloaded to let go. */
const LOCK_WAIT_MS = 700;

/** Tabs share their storage. The first keeps it until it closes, so that none overwrites another's work. */
const claim = new Promise<'ours' | 'taken' | 'blocked'>((resolve) => {
  navigator.locks
    .request(NAME, { signal: AbortSignal.timeout(LOCK_WAIT_MS) }, () => new Promise(() => resolve('ours')))
    .catch((error: Error) => resolve(error.name === 'SecurityError' ? 'blocked' : 'taken'));
});
const store = createStore(NAME, 'autosave');

async function inStore<T>(act: (store: UseStore) => Promise<T>): Promise<T> {
  if ((await claim) === 'taken')
    throw new Refusal('It is open in another tab too. Close that, and reload this one.');
  return act(store).catch((cause: Error | null) => {
    const isFull = cause?.name === 'QuotaExceededError';
    throw new Refusal(`The browser’s storage is ${isFull ? 'full' : 'turned off or not working'}.`, {
      cause,
    });
  });
}

export const shelf: Shelf = {
  keys: () => inStore(keys<string>),
  read: (key) => inStore(async (store) => (await get<Blob>(key, store)) ?? new Blob()),
  write: (key, contents) => inStore((store) => set(key, contents, store)),
  remove: (key) => inStore((store) => del(key, store)),
  async rename(key, newKey) {
    await shelf.write(newKey, await shelf.read(key));
    await shelf.remove(key);
  },
};

export async function emptyShelf(): Promise<void> {
  if ((await claim) !== 'blocked') await inStore(clear);
}
