import { checkField, FIELD_KINDS, type Field, type FieldKind } from '../../fields/field.js';
import { tableOf } from '../../fields/table.js';
import { nearestName, quote } from '../../messages/wording.js';
import type { BoundTable } from '../../plan/bound-tables.js';
import { FIELD_PREFIX } from '../../plan/fields.js';
import type { Pixels } from '../../render/batches.js';
import type { LoadOptions } from '../../runtime/load-options.js';
import { movedPathOf, readAsset, type Access } from '../files.js';

type Options = LoadOptions & Access;

const HOW_TO_GIVE = 'give it to load in the option "fields", or to a command with --field NAME=FILE';

const filled = (axes: number, words: number, value: number): Field => ({
  size: Array<number>(axes).fill(2),
  min: Array<number>(axes).fill(0),
  max: Array<number>(axes).fill(1),
  data: new Float32Array(words).fill(value),
});

/** Fields that do nothing. */
const STAND_INS: Record<FieldKind, Field> = {
  sdf: filled(3, 8, 1),
  heightfield: filled(2, 4, -1e15),
  vectorField: filled(3, 24, 0),
};

/** The tables in use, by their headers. Effects that are given equal fields share one. */
const inUse = new Map<string, WeakRef<Float32Array>>();
const unused = new FinalizationRegistry<string>((key) => inUse.get(key)?.deref() ?? inUse.delete(key));

function areEqual(a: Float32Array, b: Float32Array): boolean {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return a.length === b.length;
}

function shared({ header, words }: BoundTable): BoundTable {
  const key = header.join();
  const known = inUse.get(key)?.deref();
  if (known && areEqual(known, words)) return { header, words: known };
  inUse.set(key, new WeakRef(words));
  unused.register(words, key);
  return { header, words };
}

/** A field that is sound but of another kind is said to be so, as when `--heightfield` was forgotten. */
function checkKind(field: Field, kind: FieldKind): void {
  try {
    checkField(field, kind);
  } catch (error) {
    let found: FieldKind;
    try {
      found = checkField(field);
    } catch {
      throw error;
    }
    throw new Error(`it is ${FIELD_KINDS[found].noun}; ${(error as Error).message}`, { cause: error });
  }
}

function textureOf(field: Field, kind: FieldKind, warnings: string[] = []): Pixels & { warnings: string[] } {
  checkKind(field, kind);
  return {
    width: 1,
    height: 1,
    data: new Uint8ClampedArray(4),
    table: shared(tableOf(field, kind)),
    warnings,
  };
}

async function readFieldFile(key: string, name: string, options: Options): Promise<Field> {
  const [{ budgetOf }, { parseField }] = await Promise.all([
    import('./budget.js'),
    import('./field-file.js'),
  ]);
  const budget = budgetOf(options);
  const field = parseField(
    await budget.read(() => readAsset(key, movedPathOf(key, options) ?? name, options)),
  );
  budget.take(field.data.byteLength);
  return field;
}

/** `key` is a field's name with its prefix. The message of an error is its cause. */
export async function loadField(key: string, options: Options): Promise<Pixels> {
  const name = key.replace(FIELD_PREFIX, '');
  const kind = key.slice(0, key.indexOf(':')) as FieldKind;
  const { fields, textures = {}, allowsMissingFields } = options;
  if (fields && Object.hasOwn(fields, name)) return textureOf(fields[name], kind);
  if (allowsMissingFields && Object.hasOwn(textures, name)) return textureOf(STAND_INS[kind], kind);
  if (/[./:]/.test(name)) return textureOf(await readFieldFile(key, name, options), kind);
  if (allowsMissingFields)
    return textureOf(STAND_INS[kind], kind, [
      `the field ${quote(name)} is only named; to play it, ${HOW_TO_GIVE}`,
    ]);
  const nearest = nearestName(name, Object.keys(fields ?? {}));
  throw new Error(`it was not given; ${nearest ? `did you mean ${quote(nearest)}?` : HOW_TO_GIVE}`);
}
