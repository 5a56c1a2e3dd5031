// State that outlives a reload. It is in IndexedDB, which can also hold the user's files.

import { createStore, entries, set, type UseStore } from "idb-keyval";
import { useLayoutEffect, useState } from "preact/hooks";

/** Give the store a new name when the form of anything in it changes. */
const STORE_NAME = "mazekit-1";

let store: UseStore | undefined;
let stored = new Map<IDBValidKey, unknown>();

/** Where the browser refuses storage, the page works without it. */
export async function openStorage(): Promise<void> {
  try {
    const opened = createStore(STORE_NAME, "state");
    stored = new Map(await entries(opened));
    store = opened;
  } catch (error) {
    console.warn(error);
  }
}

/** As `useState`. `initial` is given what was stored, if anything was. */
export function useStored<T>(key: string, initial: (stored: T | undefined) => T) {
  const state = useState(() => initial(stored.get(key) as T | undefined));
  const [value] = state;
  useLayoutEffect(() => {
    stored.set(key, value);
    if (store) set(key, value, store).catch(console.warn);
  }, [key, value]);
  return state;
}
