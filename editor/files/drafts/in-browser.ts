// Drafts in the browser's storage, which only a page at the same host and port can read.
import type { Draft } from './draft.js';

const STORE = 'drafts';

let database: IDBDatabase | undefined;

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open('iskra-editor');
  request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: 'id' });
  const opened = await settled(request);
  // A browser closes it when the site's data is cleared, or when its storage fails.
  opened.onclose = () => (database = undefined);
  return opened;
}

/** Once connected it commits without waiting, which a page that is going away could not do. */
async function change(action: (store: IDBObjectStore) => void): Promise<void> {
  database ??= await connect();
  const transaction = database.transaction(STORE, 'readwrite');
  action(transaction.objectStore(STORE));
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}

export const storeDraft = (draft: Draft): Promise<void> => change((store) => store.put(draft));

export const deleteDraft = (id: string): Promise<void> => change((store) => store.delete(id));

export async function readDrafts(): Promise<Draft[]> {
  database ??= await connect();
  return settled(database.transaction(STORE).objectStore(STORE).getAll());
}
