import { statSync } from 'node:fs';

/** A text that changes when a file does. Empty for one that is absent or out of reach; reading it tells which. */
export function stampOf(locate: () => string): string {
  try {
    const { ino, size, mtimeNs, ctimeNs } = statSync(locate(), { bigint: true });
    return [ino, size, mtimeNs, ctimeNs].join();
  } catch {
    return '';
  }
}
