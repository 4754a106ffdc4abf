// Advice on mistakes against the schema. The schema itself is asked what it would take, so no list is kept here.
import type { Finding, Path } from '../../messages/errors.js';
import { quote } from '../../messages/wording.js';
import { FILE_VERSION } from '../../plan/limits.js';
import { findSchemaMistakes } from './check.js';

type Container = Record<string | number, unknown>;

/** The hint for a list checks the whole file again. */
const MOST_LIST_HINTS = 4;

const valueAt = (data: unknown, path: Path): unknown =>
  path.reduce((inner, key) => (inner as Container | undefined)?.[key], data);

function replaced(data: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const copy = (Array.isArray(data) ? [...(data as unknown[])] : { ...(data as object) }) as Container;
  copy[key] = replaced(copy[key], rest, value);
  return copy;
}

const mistakesOf = (emitter: object): Finding[] =>
  findSchemaMistakes({ version: FILE_VERSION, emitters: [emitter] });

/** For a key of an emitter that belongs further in. */
function homeOf(key: string): string | undefined {
  const owner = ['spawn', 'draw'].find(
    (name) => !mistakesOf({ [name]: { [key]: null } }).some(({ inKey }) => inKey),
  );
  if (owner) return `it belongs in "${owner}"`;
  const module = { type: key };
  const text = `{ "type": ${quote(key)} }`;
  const homes: [emitter: object, advice: string][] = [
    [{ forces: [module] }, `"forces": [${text}]`],
    [{ draw: module }, `"draw": ${text}`],
    [{ shape: module }, `"shape": ${text}`],
  ];
  const home = homes.find(([emitter]) => mistakesOf(emitter).every(({ path }) => path.at(-1) !== 'type'));
  return home && `it is a type, as in ${home[1]}`;
}

function withKeyHint(data: unknown, finding: Finding): Finding {
  const { path, inKey } = finding;
  if (!inKey || path.length !== 3 || path[0] !== 'emitters') return finding;
  const key = String(path[2]);
  const home = valueAt(data, [...path.slice(0, 2), 'type']) !== 'cells' && homeOf(key);
  return home ? { ...finding, message: `unknown key ${quote(key)}; ${home}` } : finding;
}

const isExpression = (entry: unknown): boolean => typeof entry === 'string' && !entry.startsWith('#');

/** The list, if the finding is about an expression among a vector's numbers. */
function vectorAround(data: unknown, { path }: Finding): unknown[] | undefined {
  const list = valueAt(data, path.slice(0, -1));
  if (!Array.isArray(list) || list.length < 2 || list.length > 4) return undefined;
  const isVector = list.every((entry) => typeof entry === 'number' || isExpression(entry));
  return isVector && isExpression(valueAt(data, path)) ? list : undefined;
}

/** Adds to each mistake what to write instead, where that can be told. */
export function withHints(data: unknown, mistakes: readonly Finding[]): Finding[] {
  let lists = 0;
  return mistakes.map((finding) => {
    const list = vectorAround(data, finding);
    if (!list || lists++ >= MOST_LIST_HINTS) return withKeyHint(data, finding);
    const place = finding.path.slice(0, -1);
    const expression = `vec${list.length}(${list.join(', ')})`;
    const isRefused = findSchemaMistakes(replaced(data, place, expression)).some(({ path }) =>
      place.every((key, i) => path[i] === key),
    );
    if (isRefused) return finding;
    return { ...finding, message: `${finding.message}; write the whole list as ${quote(expression)}` };
  });
}
