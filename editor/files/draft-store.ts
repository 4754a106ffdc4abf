import type { ImageFile } from './images.js';
import type { OpenFile } from './open-file.js';

/** All that a tab needs to come back as it was. */
export interface Draft {
  readonly id: string;
  /** The server's folder; empty on a static site. */
  readonly folder: string;
  /** What `iskra edit` was asked to open. */
  readonly start: string;
  readonly file: OpenFile;
  readonly text: string;
  readonly images: readonly (readonly [string, ImageFile])[];
  readonly hasUnsavedWork: boolean;
  /** Why it was set aside. Such a draft is offered, but never opened unasked. */
  readonly note?: string;
  readonly time: number;
}

const STORE = 'drafts';

let database: IDBDatabase | undefined;

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open('iskra-editor');
  request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: 'id' });
  return settled(request);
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

/** The newest first. */
export async function readDrafts(): Promise<Draft[]> {
  database ??= await connect();
  const drafts: Draft[] = await settled(database.transaction(STORE).objectStore(STORE).getAll());
  return drafts.sort((a, b) => b.time - a.time);
}
