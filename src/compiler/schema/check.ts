import * as v from 'valibot';
import { quote, unknownName } from '../../messages/wording.js';
import { isRecord } from '../modules/schema.js';
import { MAX_FINDINGS, type Finding, type Path } from '../../messages/errors.js';
import { FILE_VERSION, MAX_EMITTERS, MAX_FILE_DEPTH } from '../../plan/limits.js';
import { effectSchema } from './effect.js';
import type { Tally } from './tally.js';

/** The schema library skips these keys, which would lose them in silence. */
const RESERVED_KEYS = ['__proto__', 'prototype', 'constructor'];

const isContainer = (data: unknown): data is object => typeof data === 'object' && data !== null;

/** A mistake after which it makes no sense to read on. */
export function findFatal(data: unknown, tally: Tally): Finding | undefined {
  if (!isRecord(data))
    return { path: [], message: 'expected an effect: an object with "version" and "emitters"' };
  const { version, emitters } = data;
  if (typeof version === 'number' && version > FILE_VERSION) {
    const message = `the file is version ${version}, and this Iskra reads up to ${FILE_VERSION}; upgrade Iskra to open it`;
    return { path: ['version'], message };
  }
  if (Array.isArray(emitters) && emitters.length > MAX_EMITTERS) {
    return {
      path: ['emitters'],
      message: `there are ${emitters.length} emitters; the limit is ${MAX_EMITTERS}`,
    };
  }
  return search(data, (path, inner) => {
    const message =
      path.length > MAX_FILE_DEPTH && isContainer(inner)
        ? `nested deeper than the limit of ${MAX_FILE_DEPTH}`
        : tally.add(inner, typeof path.at(-1) === 'string');
    return message ? { path, message } : undefined;
  });
}

/** Calls `visit` for each key at every depth, until it returns a finding. `path` ends with the key, and is reused. */
function search(
  data: object,
  visit: (path: Path, inner: unknown) => Finding | undefined,
  path: (string | number)[] = [],
): Finding | undefined {
  for (const key of Array.isArray(data) ? data.keys() : Object.keys(data)) {
    const inner: unknown = data[key as keyof object];
    path.push(key);
    const finding = visit(path, inner) ?? (isContainer(inner) ? search(inner, visit, path) : undefined);
    if (finding) return finding;
    path.pop();
  }
  return undefined;
}

function findReservedKeys(data: object): Finding[] {
  const findings: Finding[] = [];
  search(data, (path) => {
    const key = path[path.length - 1];
    if (typeof key !== 'string' || !RESERVED_KEYS.includes(key)) return undefined;
    const message = `unknown key ${quote(key)}, which cannot serve as a name either`;
    return findings.push({ path: [...path], message, inKey: true }) < MAX_FINDINGS ? undefined : findings[0];
  });
  return findings;
}

/**
 * The schema library reports either the first issue or all, and millions would fill the memory. It reads its option
 * to stop early anew at each issue, so that option is switched on once there are enough.
 */
function schemaIssues(data: unknown): v.GenericIssue[] {
  let patience = 4 * MAX_FILE_DEPTH * MAX_FINDINGS;
  const config = {
    get abortEarly() {
      return --patience < 0;
    },
  };
  return effectSchema['~run']({ value: data }, config).issues?.slice(0, MAX_FINDINGS) ?? [];
}

function findingOf(issue: v.GenericIssue): Finding {
  const path = (issue.path ?? []).map(({ key }) => key as string | number);
  if (issue.type !== 'never') return { path, message: issue.message };
  return { path, message: unknownName('key', path.at(-1) as string, issue.message.split(' ')), inKey: true };
}

/** Checks keys and the forms of their values, with lazy code. What they mean is checked when the effect is compiled. */
export function findSchemaMistakes(data: unknown): Finding[] {
  return [...(isContainer(data) ? findReservedKeys(data) : []), ...schemaIssues(data).map(findingOf)];
}
