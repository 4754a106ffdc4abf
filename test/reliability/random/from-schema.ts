import fc, { type Arbitrary } from 'fast-check';
import { number } from './numbers.js';
import { formOf, tagOf, VALUE_KEYS, type Form } from './schema-tree.js';

/** What a schema cannot say of the key at a path. A key with no taste gets small numbers, half of the time. */
export interface Taste {
  /** Takes the place of the schema. */
  given?: Arbitrary<unknown>;
  range?: [number, number];
  /** For an optional key, in tenths. */
  chance?: number;
  longest?: number;
  curves?: boolean;
  /** The value is a part of another, and so holds no more. */
  isPart?: boolean;
  /** Numbers that come up now and then, where the key has no `range`. */
  extremes?: number[];
  expression?(components: number, range: Taste['range']): Arbitrary<string>;
}

type Tastes = (path: string) => Taste;

/** The rules between the keys of a range, a curve and a pick. */
function tidy(value: Record<string, unknown>) {
  const { min, max, curve, pick, weights } = value as Record<string, number & number[] & number[][]>;
  if (curve) {
    const easing = curve.some((key) => key.length > 2) ? undefined : value.easing;
    return { ...value, easing, curve: curve.toSorted((a, b) => a[0] - b[0]) };
  }
  if (weights) return { pick, weights: pick.map((_, i) => weights[i] ?? 1) };
  return typeof min === 'number' && min > max ? { ...value, min: max, max: min } : value;
}

function numberOf({ checks }: Form, { range, extremes = [] }: Taste) {
  const [low, high] = range ?? [-2, 2];
  const min = Math.max(low, checks.min_value ?? low, (checks.gt_value ?? -Infinity) + 0.01);
  const max = Math.max(min, Math.min(high, checks.max_value ?? high));
  if ('integer' in checks) return fc.integer({ min, max });
  const rare = range ? [] : extremes.filter((x) => x >= checks.min_value && x <= checks.max_value);
  if (rare.length === 0) return number(min, max);
  return fc.oneof(
    { arbitrary: number(min, max), weight: 15 },
    { arbitrary: fc.constantFrom(...rare), weight: 1 },
  );
}

function objectOf(form: Form, path: string, tastes: Tastes) {
  const own = tagOf(form) ? `${path}.${tagOf(form)}` : path;
  const keys = Object.entries(form.entries!).map(([key, schema]) => {
    const inner = VALUE_KEYS.includes(key) && key !== 'weights' ? own : `${own}.${key}`;
    const present =
      key === 'over' ? fc.constantFrom('1 - life', 'random(0, 1)') : fromSchema(schema, inner, tastes);
    const { chance = 5 } = inner === own ? {} : tastes(inner);
    if (!formOf(schema).isOptional || chance === 10) return [key, present];
    const absent = { arbitrary: fc.constant(undefined), weight: 10 - chance };
    return [key, fc.oneof({ withCrossShrink: true }, absent, { arbitrary: present, weight: chance })];
  });
  return fc.record(Object.fromEntries(keys)).map(tidy);
}

function unionOf({ options }: Form, path: string, tastes: Tastes) {
  const { curves, expression, range, isPart } = tastes(path);
  const forms = options!.map(formOf);
  const components = forms.find(({ type }) => type === 'array')?.checks.min_length ?? 1;
  const isValue = forms.some(({ entries }) => entries?.multiply);
  const ofPart: Tastes = isValue ? (inner) => ({ ...tastes(inner), isPart: true }) : tastes;
  const choices = forms.flatMap((form, i) => {
    const { curve, multiply, add, integral } = form.entries ?? {};
    if ((curve || integral) && !curves) return [];
    if (isValue && i > 0 && !curve && (isPart || form.type === 'array')) return [];
    if (multiply || add) {
      // The operands may be of any size, so these are made to suit the key.
      const operand = fromSchema(options![0], path, tastes);
      return [
        { arbitrary: operand.map((x) => (add ? { add: [x, 0.01] } : { multiply: [0.9, x] })), weight: 1 },
      ];
    }
    if (form.items?.length === 4) {
      const sloped = fc.tuple(fromSchema(options![0], path, tastes), number(-0.1, 0.1), number(-0.1, 0.1));
      return [
        { arbitrary: sloped.map(([pair, ...slopes]) => [...(pair as unknown[]), ...slopes]), weight: 1 },
      ];
    }
    const isValueForm = form.entries && !tagOf(form);
    const arbitrary =
      form.type === 'string' ? expression!(components, range) : fromSchema(options![i], path, ofPart);
    return [
      { arbitrary, weight: isValueForm ? 1 : form.type === 'union' ? 6 : form.type === 'string' ? 2 : 4 },
    ];
  });
  return fc.oneof({ withCrossShrink: true }, ...choices);
}

/** Random data of a valibot schema's form. `path` has the keys and the modules' types that lead to it. */
export function fromSchema(schema: unknown, path: string, tastes: Tastes): Arbitrary<unknown> {
  const form = formOf(schema);
  const { given, longest = 3 } = tastes(path);
  if (given) return given;
  if (form.entries) return objectOf(form, path, tastes);
  switch (form.type) {
    case 'union':
      return unionOf(form, path, tastes);
    case 'array': {
      const { min_length, max_length = Infinity, length } = form.checks;
      const minLength = length ?? min_length ?? 0;
      const maxLength = length ?? Math.max(minLength, Math.min(max_length, longest));
      return fc.array(fromSchema(form.item, path, tastes), { minLength, maxLength });
    }
    case 'strict_tuple':
      return fc.tuple(...form.items!.map((item, i) => fromSchema(item, i ? path : '', tastes)));
    case 'number':
      return numberOf(form, tastes(path));
    case 'picklist':
      return fc.constantFrom(...form.options!);
    case 'literal':
      return fc.constant(form.literal);
    case 'boolean':
      return fc.boolean();
    case 'string':
      return fc.constantFrom('a', 'b c');
    default:
      throw new Error(`${path} has a schema of the type ${form.type}, for which nothing makes random data`);
  }
}
