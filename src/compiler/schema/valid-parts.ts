import { quote } from '../../messages/wording.js';
import { findSchemaMistakes } from './check.js';
import { MAX_FINDINGS, type Finding, type Path } from '../../messages/errors.js';
import { FILE_VERSION } from '../../plan/limits.js';
import type { EffectFile } from './effect.js';

type Container = Record<string | number, unknown>;

const startsWith = (path: Path, start: Path): boolean => start.every((key, i) => path[i] === key);

function copy(data: unknown): unknown {
  if (typeof data !== 'object' || data === null) return data;
  return Array.isArray(data)
    ? data.map(copy)
    : Object.fromEntries(Object.entries(data).map(([k, x]) => [k, copy(x)]));
}

/** What is left of a file once the parts that break the schema are cut out, so that the rest can be checked. */
export class ValidParts {
  readonly file: EffectFile | undefined;
  /** In order, each as a path in the file as it was at the time. */
  private readonly cuts: Path[] = [];

  constructor(data: unknown) {
    const file = { ...(copy(data) as Container), version: FILE_VERSION };
    // A cut may leave its parent without a required key, so one mistake can take several rounds.
    for (let round = 0; round < 8; round++) {
      const mistakes = findSchemaMistakes(file);
      if (mistakes.length === 0) this.file = file as EffectFile;
      if (mistakes.length === 0 || mistakes.length >= MAX_FINDINGS) return;
      const earlier = this.cuts.length;
      // Going backwards keeps the places of the list entries that are still to be cut.
      for (const { path } of mistakes.reverse()) {
        if (!this.cuts.slice(earlier).some((cut) => startsWith(path, cut))) this.cut(file, path);
      }
    }
  }

  /** Maps findings about the pruned file back to their original paths, and drops those that a cut has caused. */
  restore(findings: readonly Finding[]): Finding[] {
    const lostNames = this.cuts
      .filter((cut) => cut.at(-2) === 'params' || cut.at(-2) === 'attributes')
      .map((cut) => `unknown name ${quote(String(cut.at(-1)))}`);
    // With an emitter, a collider or a `from` cut out, findings about parents and children cannot be trusted.
    if (
      this.cuts.some(
        (cut) =>
          cut.length === 2 || cut.includes('from') || cut.includes('colliders') || cut.at(-1) === 'name',
      )
    ) {
      findings = findings.filter(
        ({ path, message }) => !path.includes('from') && !message.includes('"parent'),
      );
    }
    return findings.flatMap((finding) => {
      const path = [...finding.path];
      for (const cut of [...this.cuts].reverse()) {
        const depth = cut.length - 1;
        const [key, cutKey] = [path[depth], cut[depth]];
        if (typeof key === 'number' && startsWith(path, cut.slice(0, -1)) && key >= (cutKey as number))
          path[depth] = key + 1;
        if (startsWith(cut, path) || (cut.at(-1) === 'maxLifetime' && path.at(-1) === 'lifetime')) return [];
      }
      return lostNames.some((start) => finding.message.startsWith(start)) ? [] : [{ ...finding, path }];
    });
  }

  private cut(file: Container, path: Path): void {
    const owner = path
      .slice(0, -1)
      .reduce<Container | undefined>((data, key) => data?.[key] as Container, file);
    const key = path.at(-1);
    if (key === undefined) return;
    if (typeof owner !== 'object' || !Object.hasOwn(owner, key)) return this.cut(file, path.slice(0, -1));
    if (Array.isArray(owner)) owner.splice(key as number, 1);
    else delete owner[key];
    this.cuts.push(path);
  }
}
