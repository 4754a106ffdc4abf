// Drafts in the browser's storage, which only a page at the same host and port can read.
// A draft's files may be large, so it is stored whole only when they change. Other edits go in a record beside it.
import type { Draft } from './draft.js';

const STORE = 'drafts';

const editKeyOf = (id: string) => `${id} edit`;

let database: IDBDatabase | undefined;
/** The last draft that this page stored whole. */
let whole: Draft | undefined;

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
async function change<T>(action: (store: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  database ??= await connect();
  const transaction = database.transaction(STORE, 'readwrite');
  const request = action(transaction.objectStore(STORE));
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

export async function storeDraft(draft: Draft): Promise<void> {
  await change((store) => (store.put(draft), store.delete(editKeyOf(draft.id))));
  whole = draft;
}

/** As `storeDraft`, but it does not write the same files again. */
export async function updateDraft(draft: Draft): Promise<void> {
  const { id, file, images, ...edit } = draft;
  const hasSameFiles = whole?.id === id && whole.file === file && whole.images === images;
  // Another page may have deleted the draft, or the user may have cleared the site's data.
  const isStored =
    hasSameFiles && (await change((store) => (store.put({ id: editKeyOf(id), edit }), store.count(id))));
  if (!isStored) await storeDraft(draft);
}

export const deleteDraft = (id: string): Promise<void> =>
  change((store) => (store.delete(id), store.delete(editKeyOf(id))));

export async function readDrafts(): Promise<Draft[]> {
  database ??= await connect();
  const records = await settled(database.transaction(STORE).objectStore(STORE).getAll());
  const edits = new Map(records.map(({ id, edit }) => [id, edit]));
  return records
    .filter(({ edit }) => !edit)
    .map((draft) => ({ ...draft, ...edits.get(editKeyOf(draft.id)) }));
}
