import { signal } from '@preact/signals';

// The preview shares its thread with the forms and the text, so what stalls it stalls them.

/** The steps of the longest seek that is made unasked: a second or two on the CPU, and on a graphics card. */
export const LONGEST_SEEK = { slow: 50e6, fast: 2.5e9 };

/** The cost of a seek that is waiting for the user's consent. */
export const heldSeek = signal<number | undefined>(undefined);
/** The cost that the user has agreed to, until another effect is opened. */
export const allowedSeek = signal(0);

/** With room to spare, so that the next edit or scrub does not ask again. */
export function allowSeek(): void {
  allowedSeek.value = 2 * (heldSeek.value ?? 0);
}

/** In localStorage from just before a page's first picture until it has settled. */
const MARK = `iskra.starting ${location.pathname}`;

function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/**
 * The last page was killed while its preview started. The same effect may be open again, so the preview waits for the
 * user.
 */
export const isWithheld = signal(Boolean(withStorage((storage) => storage.getItem(MARK))));

/** Returns the function that marks the start as successful. A page that still gets its closing event has not frozen. */
export function markStart(): () => void {
  const unmark = (): void => {
    removeEventListener('pagehide', unmark);
    withStorage((storage) => storage.removeItem(MARK));
  };
  withStorage((storage) => storage.setItem(MARK, 'true'));
  addEventListener('pagehide', unmark);
  return unmark;
}
