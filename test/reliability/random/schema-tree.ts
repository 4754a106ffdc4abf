import { wholeSchema } from '../../../src/compiler/schema/whole.js';

const effectSchema = wholeSchema();

/** A valibot schema with its wrappers taken off, and its checks gathered by type. */
export interface Form {
  type: string;
  isOptional: boolean;
  checks: Record<string, number>;
  entries?: Record<string, unknown>;
  options?: unknown[];
  items?: unknown[];
  item?: unknown;
  value?: unknown;
  literal?: unknown;
}

type Step = { kind: string; type: string; requirement: number };
type Wrapped = Form & { pipe?: Step[]; wrapped?: unknown; getter(input: undefined): unknown };

export function formOf(schema: unknown): Form {
  const { pipe, type, wrapped, getter } = schema as Wrapped;
  if (pipe) {
    const inner = formOf(pipe.findLast(({ kind }) => kind === 'schema'));
    const checks = pipe.filter(({ kind }) => kind === 'validation').map((c) => [c.type, c.requirement]);
    return { ...inner, checks: { ...inner.checks, ...Object.fromEntries(checks) } };
  }
  if (type === 'lazy') return formOf(getter(undefined));
  if (type === 'optional') return { ...formOf(wrapped), isOptional: true };
  return { ...(schema as Form), isOptional: false, checks: {} };
}

/** The `type` that picks this object out of a union, if it has one. */
export const tagOf = ({ entries }: Form) => entries?.type && (formOf(entries.type).literal as string);

/** The keys of the forms of values. They are alike under every key that takes a value. */
export const VALUE_KEYS = [
  'min',
  'max',
  'curve',
  'easing',
  'over',
  'pick',
  'weights',
  'multiply',
  'add',
  'integral',
];

const NESTING_KEYS = ['min', 'max', 'pick', 'multiply', 'add', 'integral'];

export const isValueForm = ({ entries }: Form) =>
  entries !== undefined && Object.keys(entries).every((key) => VALUE_KEYS.includes(key));

const pathOf = (path: string, key: string) => (VALUE_KEYS.includes(key) ? key : `${path}.${key}`);

/** Names each key and each choice of a schema, as in `.emitters.cells.from.on=death`. */
export function featuresOfSchema(schema: unknown = effectSchema, path = ''): string[] {
  const form = formOf(schema);
  if (form.type === 'picklist') return form.options!.map((option) => `${path}=${option}`);
  if (!form.entries) {
    const inner = form.options ?? form.items ?? [form.item ?? form.value].filter(Boolean);
    return [...new Set(inner.flatMap((part) => featuresOfSchema(part, path)))];
  }
  const own = tagOf(form) ? `${path}.${tagOf(form)}` : path;
  return Object.entries(form.entries).flatMap(([key, part]) => [
    pathOf(own, key),
    ...(NESTING_KEYS.includes(key) && !tagOf(form) && isValueForm(form)
      ? []
      : featuresOfSchema(part, pathOf(own, key))),
  ]);
}

/** Those of them that a file uses. */
export function featuresOfFile(data: unknown, path = ''): string[] {
  if (Array.isArray(data)) return data.flatMap((item) => featuresOfFile(item, path));
  if (typeof data !== 'object' || !data) return [`${path}=${data}`];
  const { type = path === '.emitters' && 'particles' } = data as { type?: string };
  const own = type && !path.endsWith('.draw') ? `${path}.${type}` : path;
  return Object.entries(data).flatMap(([key, part]) => [
    pathOf(own, key),
    // The keys of `params` are the user's own.
    ...featuresOfFile(key === 'params' ? Object.values(part) : part, pathOf(own, key)),
  ]);
}
