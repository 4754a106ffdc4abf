import { isRecord } from 'iskra/tools';
import { effectJsonSchema, kindOf, optionsOf, typeOf, type JsonSchema } from '../../schema/json-schema.js';
import { readProse, type Prose } from './prose.js';

export type Mode =
  'constant' | 'range' | 'curve' | 'pick' | 'expression' | 'product' | 'sum' | 'integral' | 'components';

export interface Limits {
  readonly least: number;
  readonly most: number;
  readonly isWhole?: boolean;
}

export interface ValueField extends Prose, Limits {
  readonly kind: 'value';
  /** How many components it may have. */
  readonly sizes: readonly number[];
  readonly color: 'always' | 'maybe' | 'never';
  readonly modes: readonly Mode[];
}

export interface ObjectField extends Prose {
  readonly kind: 'object';
  readonly fields: ReadonlyMap<string, Field>;
  readonly required: readonly string[];
  /** A list of such objects may stand in its place. */
  readonly asList?: ListField;
}

/** Objects that are told apart by their `type`, which is not among their fields. */
export interface VariantsField extends Prose {
  readonly kind: 'variants';
  readonly options: ReadonlyMap<string, ObjectField>;
  /** The option of an object with no `type`. */
  readonly untyped?: string;
}

export interface ListField extends Prose, Limits {
  readonly kind: 'list';
  readonly item: Field;
}

export interface DictionaryField extends Prose {
  readonly kind: 'dictionary';
  readonly item: Field;
}

export interface TextField extends Prose {
  readonly kind: 'text';
  /** A list or an object may stand in its place. */
  readonly asList?: Field;
  readonly asObject?: Field;
}

export type NumberField = Prose & Limits & { readonly kind: 'number' };
export type ChoiceField = Prose & { readonly kind: 'choice'; readonly names: readonly string[] };
/** `least` and `most` bound the length. */
export type NumbersField = Prose & Limits & { readonly kind: 'numbers' };

/** What a form needs to know of one key. */
export type Field =
  | ValueField
  | ObjectField
  | VariantsField
  | ListField
  | DictionaryField
  | NumberField
  | NumbersField
  | ChoiceField
  | TextField
  | (Prose & { readonly kind: 'flag' | 'json' });

/** These keys of an emitter are worked out at a birth or before it, where there is no life for a curve to run over. */
const AT_BIRTH = [
  'spawn',
  'from',
  'attributes',
  'lifetime',
  'position',
  'speed',
  'velocity',
  'inheritVelocity',
];
/** The schema lets these be negative, but a form that made them so would do it by accident. */
const SIZES = ['size', 'width', 'widthAlong'];
const SMALLEST_STEP = 0.001;

function limitsOf(schema: JsonSchema = {}): Limits {
  const {
    minimum = -Infinity,
    maximum = Infinity,
    exclusiveMinimum,
  } = schema as Record<string, number | undefined>;
  const least = exclusiveMinimum === undefined ? minimum : exclusiveMinimum + SMALLEST_STEP;
  return { least, most: maximum, isWhole: schema.type === 'integer' };
}

function lengthsOf(schema: JsonSchema): Limits {
  const { minItems = 0, maxItems = Infinity } = schema as Record<string, number | undefined>;
  return { least: minItems, most: maxItems };
}

function valueField(schema: JsonSchema, options: JsonSchema[], isAtBirth: boolean): ValueField {
  const [single, several, text] = ['number', 'array', 'string'].map((type) =>
    options.find((o) => o.type === type),
  );
  const { least, most } = several ? lengthsOf(several) : { least: 1, most: 0 };
  const sizes = [1, 2, 3, 4].filter((size) => (size === 1 ? single : size >= least && size <= most));
  const has = (key: string): boolean => options.some(({ required }) => required?.includes(key));
  const permits: Record<Mode, boolean> = {
    constant: true,
    range: has('min'),
    curve: has('curve') && !isAtBirth,
    pick: has('pick'),
    expression: Boolean(text?.description?.startsWith('An expression')),
    product: has('multiply'),
    sum: has('add'),
    integral: has('integral') && !isAtBirth,
    // A list of constants becomes this when one of them gets another mode.
    components: false,
  };
  const isColor = kindOf(schema) === 'color' || (text !== undefined && sizes.join() === '4');
  return {
    ...readProse(schema.description),
    ...limitsOf(single ?? several?.items),
    kind: 'value',
    sizes,
    color: isColor ? 'always' : sizes.includes(4) ? 'maybe' : 'never',
    modes: (Object.keys(permits) as Mode[]).filter((mode) => permits[mode]),
  };
}

function objectField(schema: JsonSchema, isAtBirth: boolean): ObjectField {
  const isEmitter = 'from' in (schema.properties ?? {}) && 'name' in (schema.properties ?? {});
  const entries = Object.entries(schema.properties ?? {}).filter(
    ([, { const: fixed }]) => fixed === undefined,
  );
  const fields = new Map(
    entries.map(([key, inner]): [string, Field] => {
      const field = fieldOf(inner, isAtBirth || key === 'shape' || (isEmitter && AT_BIRTH.includes(key)));
      return [
        key,
        field.kind === 'value' && SIZES.includes(key) ? { ...field, least: Math.max(field.least, 0) } : field,
      ];
    }),
  );
  const description = typeOf(schema) ? schema.properties?.type.description : schema.description;
  return {
    ...readProse(description),
    kind: 'object',
    fields,
    required: (schema.required ?? []).filter((key) => fields.has(key)),
  };
}

function variantsField(schema: JsonSchema, options: JsonSchema[], isAtBirth: boolean): VariantsField {
  const prose = readProse(schema.description);
  const named = options.map((option) => [typeOf(option) as string, objectField(option, isAtBirth)] as const);
  const usual = named.find(([type]) => prose.unset === `a ${type}`)?.[0];
  const untyped = options.find(({ required }) => !required?.includes('type'));
  return {
    ...prose,
    kind: 'variants',
    options: new Map(named),
    fallback: usual && { type: usual },
    untyped: untyped && typeOf(untyped),
  };
}

function fieldOf(whole: JsonSchema, isAtBirth = false): Field {
  const options = optionsOf(whole);
  if (options.every(typeOf)) return variantsField(whole, options, isAtBirth);
  const prose = readProse(whole.description);
  if (options.length > 1) {
    const [first, second] = options;
    // A texture is a name, or an object with a text or a list of texts to draw.
    if (options.length === 2 && first.type === 'string') {
      if (second.properties) return { ...prose, kind: 'text', asObject: objectField(second, isAtBirth) };
      if (second.items?.type === 'string') return { ...prose, kind: 'text', asList: fieldOf(second) };
    }
    if (options.length === 2 && first.properties && second.type === 'array') {
      const one = { ...objectField(first, isAtBirth), ...prose };
      return { ...one, asList: { ...prose, ...lengthsOf(second), kind: 'list', item: one } };
    }
    const has = (kind: string): boolean => options.some(({ type }) => type === kind);
    const varies = has('string') || options.some(({ required }) => required?.includes('min'));
    const isValue = varies ? has('number') || has('array') : has('number') && has('array');
    return isValue ? valueField(whole, options, isAtBirth) : { ...prose, kind: 'json' };
  }
  const [schema] = options;
  const { type, items, additionalProperties: rest } = schema;
  if (schema.enum) return { ...prose, kind: 'choice', names: schema.enum };
  if (type === 'number' || type === 'integer') return { ...prose, ...limitsOf(schema), kind: 'number' };
  if (type === 'string' || type === 'boolean') return { ...prose, kind: type === 'string' ? 'text' : 'flag' };
  if (schema.properties) return objectField(schema, isAtBirth);
  if (rest) return { ...prose, kind: 'dictionary', item: fieldOf(rest, isAtBirth) };
  if (!items || Array.isArray(items)) return { ...prose, kind: 'json' };
  const lengths = lengthsOf(schema);
  return items.type === 'number' && lengths.most <= 4
    ? { ...prose, ...lengths, kind: 'numbers' }
    : { ...prose, ...lengths, kind: 'list', item: fieldOf(items, isAtBirth) };
}

export const effectField = fieldOf(effectJsonSchema) as ObjectField;
export const emitterField = (effectField.fields.get('emitters') as ListField).item as VariantsField;

/** The field of a key that takes several forms, for the one that it holds. */
export function asWritten(field: Field, value: unknown): Field {
  if (Array.isArray(value)) return ('asList' in field && field.asList) || field;
  return (isRecord(value) && 'asObject' in field && field.asObject) || field;
}

/** Undefined where the `type` is none of the options. */
export function optionOf(
  { options, untyped }: VariantsField,
  value: Record<string, unknown>,
): ObjectField | undefined {
  return options.get((value.type === undefined ? untyped : value.type) as string);
}
