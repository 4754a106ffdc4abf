import { VALUE_KINDS, type JsonSchema } from './json-schema.js';

const WORDS: Record<string, string> = { string: 'text', integer: 'whole number', boolean: 'true or false' };

const anchor = (title: string): string =>
  title
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replace(/ /g, '-');
const isModule = (schema: JsonSchema): boolean => schema.properties?.type?.const !== undefined;

/** One section for each object of the schema, with a table of its keys. */
export function printReference(root: JsonSchema): string {
  const waiting: [title: string, schema: JsonSchema][] = [['Top level', root]];

  const typeOf = (schema: JsonSchema, key: string): string => {
    const kind = schema.$ref?.split('/').at(-1) as keyof typeof VALUE_KINDS | undefined;
    if (kind) return `[value](#values): ${VALUE_KINDS[kind]}`;
    if (schema.enum) return schema.enum.map((name) => `\`"${name}"\``).join(', ');
    if (schema.const !== undefined) return `\`${JSON.stringify(schema.const)}\``;
    if (schema.properties || schema.anyOf?.every((option) => option.properties)) {
      if (!waiting.some(([title]) => title === `\`${key}\``)) waiting.push([`\`${key}\``, schema]);
      return `[object](#${anchor(key)})`;
    }
    if (schema.anyOf) return [...new Set(schema.anyOf.map((option) => typeOf(option, key)))].join(' or ');
    if (Array.isArray(schema.items)) return `[${schema.items.map((item) => typeOf(item, key)).join(', ')}]`;
    if (schema.items) return `list of ${typeOf(schema.items, key)}`;
    if (schema.additionalProperties) return `names, each with ${typeOf(schema.additionalProperties, key)}`;
    return schema.description?.startsWith('An expression')
      ? 'expression'
      : (WORDS[schema.type ?? ''] ?? `${schema.type}`);
  };

  const table = (schema: JsonSchema): string => {
    const rows = Object.entries(schema.properties ?? {})
      .filter(([key]) => key !== 'type' || !isModule(schema))
      .map(([key, value]) => {
        const required = schema.required?.includes(key) ? ' (required)' : '';
        return `| \`${key}\`${required} | ${typeOf(value, key)} | ${value.description?.replaceAll('|', '\\|')} |`;
      });
    return rows.length ? `\n| Key | Takes | Meaning |\n| --- | --- | --- |\n${rows.join('\n')}\n` : '';
  };

  const option = (schema: JsonSchema): string => {
    const type = schema.properties?.type;
    if (!isModule(schema) || !schema.required?.includes('type')) return table(schema);
    return `\n### \`"type": "${type?.const}"\`\n\n${type?.description}\n${table(schema)}`;
  };

  let text = '';
  for (const [title, schema] of waiting)
    text += `\n## ${title}\n${(schema.anyOf ?? [schema]).map(option).join('')}`;
  return text;
}
