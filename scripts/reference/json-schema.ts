import { toJsonSchema } from '@valibot/to-json-schema';
import { wholeSchema } from '../../src/compiler/schema/whole.js';
import * as values from '../../src/compiler/modules/values/schema.js';

const effectSchema = wholeSchema();

export interface JsonSchema {
  [keyword: string]: unknown;
  $ref?: string;
  type?: string;
  const?: unknown;
  enum?: string[];
  description?: string;
  anyOf?: JsonSchema[];
  items?: JsonSchema;
  required?: string[];
  properties?: Record<string, JsonSchema>;
  additionalProperties?: JsonSchema | false;
  $defs?: Record<string, JsonSchema>;
}

/** The kinds of value, which keep a definition of their own. Each has a name for the reference page. */
export const VALUE_KINDS = {
  scalar: 'number',
  magnitude: 'number ≥ 0',
  vector: 'vec3',
  color: 'colour',
  extent2: 'number or vec2',
  extent3: 'number or vec3',
  sides: 'number, vec2 or vec3',
  anyValue: 'number, vector or colour',
} as const;

/** Writes anonymous definitions in place, and leaves out what only says "fits a float". */
function tidy(node: unknown, definitions: Record<string, JsonSchema>): unknown {
  if (Array.isArray(node)) return node.map((item) => tidy(item, definitions));
  if (typeof node !== 'object' || node === null) return node;
  const { $ref, ...rest } = node as JsonSchema;
  const name = $ref?.split('/').at(-1);
  if (name !== undefined && !(name in VALUE_KINDS))
    return tidy({ ...definitions[name], ...rest }, definitions);
  if (JSON.stringify(node) === '{"not":{}}') return false;
  const entries = Object.entries(node).filter(
    ([, value]) => !(typeof value === 'number' && Math.abs(value) > 1e38),
  );
  return Object.fromEntries(entries.map(([keyword, value]) => [keyword, tidy(value, definitions)]));
}

export function createJsonSchema(): JsonSchema {
  const kinds = Object.keys(VALUE_KINDS) as (keyof typeof VALUE_KINDS)[];
  const { $defs = {}, ...root } = toJsonSchema(effectSchema, {
    typeMode: 'output',
    ignoreActions: ['check'],
    definitions: Object.fromEntries(kinds.map((kind) => [kind, values[kind]])),
  }) as JsonSchema;
  const named = Object.fromEntries(kinds.map((kind) => [kind, $defs[kind]]));
  // The last two keywords tell VS Code that the file may have comments and trailing commas.
  const extras = { title: 'Iskra effect', allowComments: true, allowTrailingCommas: true };
  return tidy({ ...root, ...extras, $defs: named }, $defs) as JsonSchema;
}

/** Large enough that a reference is shorter, and small enough to catch a list of easings. */
const WORTH_SHARING = 300;

/** The same schema with each large part that the kinds of value repeat defined once. */
export function shareRepeats(schema: JsonSchema): JsonSchema {
  const counts = new Map<string, number>();
  const isSchema = (value: unknown): boolean =>
    typeof value === 'object' &&
    value !== null &&
    ['anyOf', 'enum', 'properties', 'items'].some((keyword) => keyword in value);
  JSON.stringify(schema.$defs, (_, value: unknown) => {
    const text = isSchema(value) ? JSON.stringify(value) : '';
    if (text.length > WORTH_SHARING) counts.set(text, (counts.get(text) ?? 0) + 1);
    return value;
  });
  const $defs: Record<string, JsonSchema> = {};
  const names = new Map<string, string>();
  const share = (node: unknown, isDefinition = false): unknown => {
    if (typeof node !== 'object' || node === null) return node;
    if (Array.isArray(node)) return node.map((item) => share(item));
    const text = JSON.stringify(node);
    if (isDefinition || (counts.get(text) ?? 0) < 2) {
      return Object.fromEntries(Object.entries(node).map(([keyword, value]) => [keyword, share(value)]));
    }
    const name = names.get(text) ?? `part${names.size + 1}`;
    names.set(text, name);
    $defs[name] ??= share(node, true) as JsonSchema;
    const { description } = node as JsonSchema;
    return { $ref: `#/$defs/${name}`, ...(description && { description }) };
  };
  for (const [kind, definition] of Object.entries(schema.$defs ?? {}))
    $defs[kind] = share(definition, true) as JsonSchema;
  return { ...schema, $defs };
}
