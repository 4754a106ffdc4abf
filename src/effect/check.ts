import * as v from 'valibot';
import { quote, unknownName } from '../language/wording.js';
import type { Path } from '../modules/keys.js';
import { isRecord } from '../modules/schema.js';
import { MAX_FINDINGS, type Finding } from './errors.js';
import { FILE_VERSION, MAX_EMITTERS, MAX_FILE_DEPTH } from './limits.js';
import { effectSchema } from './schema.js';

/** The schema library passes over these keys, which would be a silent loss. */
const RESERVED_KEYS = ['__proto__', 'prototype', 'constructor'];

/** A mistake after which it makes no sense to read on. */
export function findFatal(data: unknown): Finding | undefined {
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
  return findTooDeep(data, []);
}

function findTooDeep(data: object, path: (string | number)[]): Finding | undefined {
  if (path.length > MAX_FILE_DEPTH)
    return { path, message: `nested deeper than the limit of ${MAX_FILE_DEPTH}` };
  const keys = Array.isArray(data) ? data.keys() : Object.keys(data);
  for (const key of keys) {
    const inner: unknown = data[key as keyof object];
    const finding = typeof inner === 'object' && inner && findTooDeep(inner, [...path, key]);
    if (finding) return finding;
  }
  return undefined;
}

function findReservedKeys(data: unknown, path: Path): Finding[] {
  if (Array.isArray(data))
    return data.flatMap((item, i) => (isRecord(item) ? findReservedKeys(item, [...path, i]) : []));
  if (!isRecord(data)) return [];
  return Object.entries(data).flatMap(([key, inner]) =>
    RESERVED_KEYS.includes(key)
      ? [
          {
            path: [...path, key],
            message: `unknown key ${quote(key)}, which cannot serve as a name either`,
            inKey: true,
          },
        ]
      : findReservedKeys(inner, [...path, key]),
  );
}

function findingOf(issue: v.GenericIssue): Finding {
  const path = (issue.path ?? []).map(({ key }) => key as string | number);
  if (issue.type !== 'never') return { path, message: issue.message };
  return { path, message: unknownName('key', path.at(-1) as string, issue.message.split(' ')), inKey: true };
}

/** Checks keys and the forms of their values. What they mean is checked when the effect is compiled. */
export function findSchemaMistakes(data: unknown): Finding[] {
  const { issues = [] } = v.safeParse(effectSchema, data);
  return [...findReservedKeys(data, []), ...issues.slice(0, MAX_FINDINGS).map(findingOf)];
}
