import { isRecord } from 'iskra/tools';
import { plainValue, sizeOf } from './convert.js';
import { optionOf, type Field, type ObjectField, type VariantsField } from './field.js';
import { within } from './numbers.js';
import { componentsOf, holdsMode, isNumber, isNumbers, isValue, termsOf } from './value.js';

/** Whether the field's own control can show the value. What lies inside a list or an object is asked in its turn. */
export function fits(field: Field, value: unknown): boolean {
  switch (field.kind) {
    case 'value':
      return isValue(value);
    case 'number':
      return isNumber(value);
    case 'numbers':
      return isNumbers(value) && value.length >= field.least && value.length <= field.most;
    case 'choice':
      return field.names.includes(value as string);
    case 'text':
      return typeof value === 'string';
    case 'flag':
      return typeof value === 'boolean';
    case 'list':
      return Array.isArray(value);
    case 'variants':
      return isRecord(value) && optionOf(field, value) !== undefined;
    case 'json':
      return false;
    default:
      return isRecord(value);
  }
}

/** For keys whose plainest value would be a mistake, or would show nothing. Each is used only where it fits. */
const STARTERS = new Map<string, unknown>([
  ['material', [{ type: 'dissolve', value: 'life' }]],
  ['rate', 20],
  ['perDistance', 10],
  ['maxParticles', 1000],
  ['maxLifetime', 5],
  ['bursts', [{ count: 20 }]],
  ['fps', 30],
  ['tumble', 180],
  ['endAngle', 360],
  ['height', 4],
  ['position', [0, 0, 0]],
  ['image', 'logo'],
  ['texture', 'soft'],
  ['text', 'Hello'],
  ['arrive', { target: [0, 0, 0] }],
  ['field', 'level'],
  ['maps', { map: 'noise' }],
  [
    'points',
    [
      [-1, 0],
      [0, 1],
      [1, 0],
    ],
  ],
  [
    'vertices',
    [
      [-1, 0, 0],
      [1, 0, 0],
      [0, 1, 0],
    ],
  ],
  ['triangles', [[0, 1, 2]]],
  ['frames', [[0, 0, 1, 1]]],
  ['glyphs', ['*']],
  ['rows', ['010']],
  ['$schema', './node_modules/iskra/effect.schema.json'],
]);

/** What a key holds when it is first added: its default, where it has one that can be written. */
export function starterOf(field: Field, key = ''): unknown {
  const known = [field.fallback, field.example, STARTERS.get(key)].find(
    (value) => value !== undefined && suits(field, value),
  );
  if (known !== undefined) return known;
  switch (field.kind) {
    case 'value':
      return plainValue(field);
    case 'number':
      return within(1, field);
    case 'numbers':
      return Array<number>(field.least).fill(0);
    case 'choice':
      return field.names[0];
    case 'text':
      return '';
    case 'flag':
      return true;
    case 'list':
      return Array.from({ length: Math.max(field.least, 1) }, () => starterOf(field.item));
    case 'object':
      return Object.fromEntries(
        field.required.map((name) => [name, starterOf(field.fields.get(name) as Field, name)]),
      );
    case 'variants':
      return starterOfType(field, [...field.options.keys()][0]);
    default:
      return {};
  }
}

/** By default it would lie around the emitter, and trap or push out each particle at its birth. */
const SPHERE_COLLIDER = { center: [0, 1.5, 0], radius: 0.5 };

export function starterOfType({ options }: VariantsField, type: string): Record<string, unknown> {
  const field = options.get(type) as ObjectField;
  if (type === 'sphere' && field.fields.has('bounce')) return { type, ...SPHERE_COLLIDER };
  // A mesh shape needs one of two sets of keys, so its schema requires neither.
  return { type, ...(field.fields.has('triangles') && { mesh: 'cube' }), ...(starterOf(field) as object) };
}

/** Stricter than `fits`: a value must also have a size that the key takes. */
function suits(field: Field, value: unknown): boolean {
  if (field.kind !== 'value' || !isValue(value)) return fits(field, value);
  if (holdsMode(value, 'product', 'sum', 'components')) {
    const size = sizeOf(value) ?? field.sizes[0];
    return field.sizes.includes(size === 'hex' ? 4 : size);
  }
  return termsOf(value).every((term) => field.sizes.includes(componentsOf(term)?.length ?? field.sizes[0]));
}

/** The same object as another type: it keeps the keys that the new type also takes. */
export function retyped(
  field: VariantsField,
  value: Record<string, unknown>,
  type: string,
): Record<string, unknown> {
  const [before, { fields }] = [optionOf(field, value)?.fields, field.options.get(type) as ObjectField];
  const kept = Object.entries(value).filter(([key, inner]) => {
    const [from, to] = [before?.get(key), fields.get(key)];
    if (!to || !suits(to, inner)) return false;
    // An expression's size is not known here, so it moves only to a key that takes all that it may have been.
    const isOpaque =
      from?.kind === 'value' && isValue(inner) && termsOf(inner).some((term) => !componentsOf(term));
    return !isOpaque || (to.kind === 'value' && from.sizes.every((size) => to.sizes.includes(size)));
  });
  return { ...starterOfType(field, type), ...Object.fromEntries(kept) };
}
