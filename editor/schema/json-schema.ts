import { createJsonSchema, type JsonSchema } from '../../scripts/reference/json-schema.js';

export type { JsonSchema };

/** The JSON Schema of the modules that this build holds, with their descriptions. */
export const effectJsonSchema: JsonSchema = createJsonSchema();

/** The alternatives of a schema, with references followed and unions flattened. Each has the nearest description. */
export function optionsOf(schema: JsonSchema): JsonSchema[] {
  const { anyOf, description } = schema.$ref ? (effectJsonSchema.$defs?.[kindOf(schema)] ?? {}) : schema;
  if (!anyOf) return [schema];
  return anyOf
    .flatMap(optionsOf)
    .map((option) => ({ description: schema.description ?? description, ...option }));
}

/** The name of the kind of value that a schema refers to, such as `vector`. */
export const kindOf = ({ $ref = '' }: JsonSchema): string => $ref.slice($ref.lastIndexOf('/') + 1);

/** The `type` that chooses this option, if it is a module or a kind of emitter. */
export const typeOf = (option: JsonSchema): string | undefined =>
  option.properties?.type?.const as string | undefined;
