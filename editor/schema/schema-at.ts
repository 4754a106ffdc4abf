import { isRecord, type Path } from 'iskra/tools';
import { within } from '../document/draw-paths.js';
import { effectJsonSchema, optionsOf, typeOf, type JsonSchema } from './json-schema.js';

/** The options that an object's `type`, or else its keys, leave open. */
function narrow(options: JsonSchema[], value: unknown): JsonSchema[] {
  if (!isRecord(value)) return options;
  const objects = options.filter(({ type }) => type === 'object');
  const fitting = objects.some(typeOf)
    ? objects.filter((option) =>
        value.type === undefined ? !option.required?.includes('type') : typeOf(option) === value.type,
      )
    : objects.filter((option) => Object.keys(value).some((key) => within(option.properties, [key])));
  return [fitting, objects, options].find((found) => found.length > 0) ?? [];
}

function childOf(schema: JsonSchema, key: string | number): JsonSchema | undefined {
  if (typeof key === 'number') return Array.isArray(schema.items) ? schema.items[key] : schema.items;
  return (
    (within(schema.properties, [key]) as JsonSchema | undefined) ?? (schema.additionalProperties || undefined)
  );
}

function stepInto(schema: JsonSchema, value: unknown, key: string | number): JsonSchema | undefined {
  const options = optionsOf(schema);
  const open = narrow(options, value);
  if (key === 'type' && options.some(typeOf)) {
    const description = open.length === 1 ? open[0].properties?.type.description : schema.description;
    return { type: 'string', enum: options.flatMap((option) => typeOf(option) ?? []), description };
  }
  const children = open.map((option) => childOf(option, key)).filter((child) => child !== undefined);
  return children.length > 1 ? { anyOf: children, description: children[0].description } : children[0];
}

/**
 * What the file may hold at `path`, given the `type`s that `data` has on the way. There is no `$ref` at its top,
 * and an `anyOf` is flat. The `type` of a module is an `enum` of all its kind. Undefined for an unknown key.
 */
export function schemaAt(path: Path, data: unknown): JsonSchema | undefined {
  let [schema, value]: [JsonSchema | undefined, unknown] = [effectJsonSchema, data];
  for (const key of path) {
    schema = stepInto(schema, value, key);
    if (!schema) return undefined;
    value = within(value, [key]);
  }
  const open = narrow(optionsOf(schema), value);
  const description =
    schema.description ?? (open.length === 1 ? open[0].properties?.type?.description : undefined);
  return { ...(open.length === 1 ? open[0] : { anyOf: open }), ...(description && { description }) };
}
