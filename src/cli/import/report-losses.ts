import type { ImportedEffect } from '../../entries/import.js';
import { printable } from '../../messages/wording.js';

/** Says on stderr what an import could not carry over. */
export function reportLosses(path: string, imported: ImportedEffect | undefined): void {
  const lines = imported?.losses.map(({ key, kind, reason }) => `${key}: ${kind}: ${reason}`) ?? [];
  if (imported?.isEmpty) lines.push('the effect is empty by design: it makes no particles');
  for (const line of lines) console.error(printable(`${path}: ${line}`));
}
