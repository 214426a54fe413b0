import { del, delMany, get, keys, promisifyRequest, set, type UseStore } from 'idb-keyval';
import { Refusal } from '#contract/files.ts';
import { DRAFT_KEY, type Store } from '#contract/host.ts';
import { message } from '#contract/text.ts';

/** Stored work is filed under these names, so they must never change. */
const DATABASE = 'shrinkbox';
const TABLE = 'autosave';
/** A page hears nothing while it waits behind a frozen tab, or behind one that is itself waiting. */
const SILENCE_MS = 3000;

let database: IDBDatabase | undefined;
let failure: Error | undefined;

/**
 * Tabs share their storage, and the one that last raised the database's version owns it: the browser holds up the next
 * upgrade until that tab has gone. Unlike `navigator.locks`, this needs no secure context.
 */
async function connectAlone(onBlocked: () => void): Promise<IDBDatabase> {
  for (;;) {
    const probe = await promisifyRequest(indexedDB.open(DATABASE));
    probe.close();
    const request = indexedDB.open(DATABASE, probe.version + 1);
    let isOurs = false;
    request.onblocked = onBlocked;
    request.onupgradeneeded = () => {
      isOurs = true;
      if (!request.result.objectStoreNames.contains(TABLE)) request.result.createObjectStore(TABLE);
    };
    const connection = await promisifyRequest(request).catch((error: Error) => {
      if (error.name !== 'VersionError') throw error;
    });
    if (connection && isOurs) return connection;
    // Another tab took that version first.
    connection?.close();
  }
}

function refuse(cause: Error | null): never {
  const isFull = cause?.name === 'QuotaExceededError';
  throw new Refusal(message(isFull ? 'cause.storageFull' : 'cause.storageOff'), { cause });
}

const table: UseStore = async (mode, act) => {
  if (failure) refuse(failure);
  if (!database) throw new Refusal(message('cause.otherTab'));
  try {
    return await act(database.transaction(TABLE, mode).objectStore(TABLE));
  } catch (cause) {
    refuse(cause as Error | null);
  }
};

export const store: Store = {
  async claim(onWait) {
    const timer = setTimeout(onWait, SILENCE_MS);
    database = await connectAlone(onWait)
      .catch((cause: Error) => refuse((failure = cause)))
      .finally(() => clearTimeout(timer));
  },
  keys: () => keys<string>(table),
  read: async (key) => (await get<Blob>(key, table)) ?? new Blob(),
  write: (key, contents) => set(key, contents, table),
  remove: (key) => del(key, table),
  async rename(key, newKey) {
    await store.write(newKey, await store.read(key));
    await store.remove(key);
  },
};

export async function emptyStore(): Promise<void> {
  // A sandboxed frame with no origin of its own has never had any storage.
  const isSandboxed = failure?.name === 'SecurityError' && origin === 'null' && top !== self;
  if (isSandboxed) return;
  await delMany(
    (await store.keys()).filter((key) => !key.startsWith(DRAFT_KEY)),
    table,
  );
}
