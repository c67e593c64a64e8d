// Wraps local storage and IndexedDB.
//
// Writes to local storage are synchronous, so even a change made just before a reload is kept. But local storage holds
// only about 5 MB. So long texts are moved to IndexedDB a moment later, and local storage keeps a reference to each.

/** A reference to a text in IndexedDB. The id begins with the time when the text was stored. */
export interface LongText {
  id: string;
  length: number;
}

const TEXTS = "texts";
/** A text younger than this is never deleted from IndexedDB, because the reference to it may not be saved yet. */
const GRACE_MS = 60_000;

let database: Promise<IDBDatabase> | undefined;
let lastCleanUp = 0;

/**
 * Calls `use` and returns its result, or undefined if it throws. Every access to storage throws if storage is turned
 * off.
 */
export function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function readItem(key: string): string | undefined {
  return attempt(() => localStorage.getItem(key)) ?? undefined;
}

/** Returns false if the browser refused to store the text. */
export function writeItem(key: string, text: string): boolean {
  const write = (): boolean => {
    localStorage.setItem(key, text);
    return true;
  };
  return attempt(write) ?? false;
}

export function keysStartingWith(prefix: string): string[] {
  return (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix)).sort();
}

/** An id that no other browser tab will make. Ids sort by the time when they were made. */
export function newId(): string {
  return `${Date.now()}-${Math.random().toString(36).slice(2)}`;
}

function openDatabase(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("parlor", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(TEXTS);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Makes one request, and waits until its transaction is complete. */
async function transact<T>(mode: IDBTransactionMode, ask: (texts: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  database ??= openDatabase();
  const transaction = (await database).transaction(TEXTS, mode);
  const request = ask(transaction.objectStore(TEXTS));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

export async function writeLongText(text: string): Promise<LongText> {
  const id = newId();
  await transact("readwrite", (texts) => texts.put(text, id));
  if (Date.now() - lastCleanUp > GRACE_MS) await deleteUnusedTexts();
  return { id, length: text.length };
}

/** Reads a text from IndexedDB. Returns undefined if the browser no longer has it. */
export function readLongText({ id }: LongText): Promise<string | undefined> {
  return transact<string | undefined>("readonly", (texts) => texts.get(id)).catch(() => undefined);
}

async function deleteUnusedTexts(): Promise<void> {
  lastCleanUp = Date.now();
  const ids = (await transact("readonly", (texts) => texts.getAllKeys())).map(String);
  const saved = keysStartingWith("parlor ").map(readItem).join();
  for (const id of ids) {
    const isOld = Date.now() - Number.parseInt(id, 10) > GRACE_MS;
    if (isOld && !saved.includes(id)) transact("readwrite", (texts) => texts.delete(id)).catch(() => {});
  }
}
