import { printable, quote } from './wording.js';

/** The keys and list places that lead to a value in an effect file. */
export type Path = readonly (string | number)[];

export interface EffectIssue {
  /** The key, such as `emitters[0].lifetime`. Empty for the file as a whole. */
  readonly path: string;
  readonly message: string;
  /** These three are there when the effect came from a file. Lines and columns count from 1. */
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
}

/** A mistake that has not yet been given its place in the file's text. */
export interface Finding {
  readonly path: Path;
  readonly message: string;
  /** Characters into the expression at `path`. */
  readonly offset?: number;
  /** The fault lies in the key's name, not in its value. */
  readonly inKey?: boolean;
  /** The effect still loads, but does not do what the file says here. */
  readonly isWarning?: boolean;
}

/** Past this many, more mistakes help nobody and only take time to find. */
export const MAX_FINDINGS = 100;

export function formatPath(path: Path): string {
  const step = (key: string | number): string => {
    if (typeof key === 'number') return `[${key}]`;
    return /^[\p{L}_$][\p{L}\d_]{0,79}$/u.test(key) ? `.${key}` : `[${quote(key)}]`;
  };
  return path.map(step).join('').replace(/^\./, '');
}

export function formatIssue({ file, line, column, path, message }: EffectIssue): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(':');
  return printable([place, path, message].filter(Boolean).join(': '));
}

/** What `load` rejects with. The message has one line for each issue, and is safe to print. */
export class EffectError extends Error {
  override readonly name = 'EffectError';

  constructor(readonly issues: readonly EffectIssue[]) {
    super(issues.map(formatIssue).join('\n'));
  }
}
