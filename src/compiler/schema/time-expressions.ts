import type { EffectFile } from './effect.js';

type Emitter = EffectFile['emitters'][number];

/** The keys whose text is a name, or is drawn. Under `attributes` they are the file's own, and hold values. */
const NAME_KEYS = [
  'name',
  'emitter',
  'texture',
  'image',
  'text',
  'font',
  'mesh',
  'field',
  'map',
  'normalMap',
  'maps',
];
const TIME = /(?<![\p{L}\d_.])time(?![\p{L}\d_])/u;

/**
 * A copy of a part of an emitter, with each expression that reads `time` changed. `key` is the one that holds it, and
 * `owner` the key above that.
 */
export function mapTimeExpressions<Part>(
  part: Part,
  change: (text: string, key: string, owner: string) => string,
): Part {
  const visit = (value: unknown, key: string, owner: string): unknown => {
    if (NAME_KEYS.includes(key) && owner !== 'attributes') return value;
    if (typeof value === 'string') return TIME.test(value) ? change(value, key, owner) : value;
    if (Array.isArray(value)) return value.map((entry) => visit(entry, key, owner));
    if (typeof value !== 'object' || !value) return value;
    return Object.fromEntries(Object.entries(value).map(([name, entry]) => [name, visit(entry, name, key)]));
  };
  return visit(part, '', '') as Part;
}

export function readsTime(emitter: Emitter): boolean {
  let reads = false;
  if (emitter.type !== 'cells') mapTimeExpressions(emitter, (text) => ((reads = true), text));
  return reads;
}
