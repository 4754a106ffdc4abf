// The generated part of docs/effect-file.md: a section for each object of the schema, with a table of its keys.
import { VALUE_KINDS, type JsonSchema } from './json-schema.js';
import { code, paragraphs, table } from './markdown.js';

type Row = [key: string, takes: string, meaning: string];

const WORDS: Record<string, string> = { string: 'text', integer: 'whole number', boolean: 'true or false' };

/** A key that this many types of a module have in common is printed once. */
const WORTH_SHARING = 3;

const isObject = (schema: JsonSchema): boolean =>
  Boolean(schema.properties || schema.anyOf?.every((option) => option.properties));

const isRange = (schema: JsonSchema): boolean =>
  `${Object.keys(schema.properties ?? {})}` === 'min,max' && schema.properties?.min.type === 'number';

/** The `type` that selects this form of a module, such as a shape. */
const moduleType = ({ properties, required }: JsonSchema): JsonSchema | undefined =>
  required?.includes('type') ? properties?.type : undefined;

/** Describes what a key takes, and reports any object in it, which needs a section. */
function takes(schema: JsonSchema, linkTo: (object: JsonSchema) => string): string {
  const inner = (part: JsonSchema): string => takes(part, linkTo);
  const plural = (part: JsonSchema): string => inner(part).replace(/^(list|number|\[object)\b/, '$1s');
  const kind = schema.$ref?.split('/').at(-1) as keyof typeof VALUE_KINDS | undefined;
  if (kind) return `[value](#values): ${VALUE_KINDS[kind]}`;
  if (schema.enum) return schema.enum.map((name) => code(`"${name}"`)).join(', ');
  if (schema.const !== undefined) return code(JSON.stringify(schema.const));
  if (isRange(schema)) return code('{ min, max }');
  if (isObject(schema)) return linkTo(schema);
  if (schema.anyOf) return [...new Set(schema.anyOf.map(inner))].join(' or ');
  if (Array.isArray(schema.items)) return `[${schema.items.map(inner).join(', ')}]`;
  if (schema.items) return `list of ${plural(schema.items)}`;
  if (schema.additionalProperties) return `${inner(schema.additionalProperties)} for each name`;
  if (schema.description?.startsWith('An expression')) return 'expression';
  return WORDS[schema.type ?? ''] ?? `${schema.type}`;
}

const keyTable = (rows: Row[]): string | false => rows.length > 0 && table(['Key', 'Takes', 'Meaning'], rows);

/** The description of a key that only some draw types have starts with their names, as in 'For `"beam"`: …'. */
const typesOf = ([, , meaning]: Row): string[] =>
  [...meaning.matchAll(/(?:^|\. )For (`"[^:]+):/g)].flatMap(([, types]) => types.match(/`"\w+"`/g) ?? []);

function printObject(rows: Row[]): string {
  const special = rows.filter(([, , meaning]) => meaning.startsWith('For `"'));
  const types = [...new Set(special.flatMap(typesOf))].sort();
  const keysOf = (type: string): string[] =>
    special.filter((row) => typesOf(row).includes(type)).map(([key]) => key);
  return paragraphs(
    keyTable(rows.filter((row) => !special.includes(row))),
    special.length > 0 &&
      paragraphs(
        '### Keys of each draw type',
        table(
          ['Type', 'Its own keys'],
          types.map((type) => [type, keysOf(type).join(', ')]),
        ),
        keyTable(special),
      ),
  );
}

export function printKeys(root: JsonSchema): string {
  const printed = new Set<string>();
  const headings: string[] = [];

  /** GitHub numbers the anchors of headings that repeat. */
  const anchorOfType = (type: unknown): string => {
    const repeats = headings.filter((each) => each === type).length;
    headings.push(`${type}`);
    return `#type-${type}${repeats ? `-${repeats}` : ''}`.toLowerCase();
  };

  function printForms(name: string, forms: { type?: JsonSchema; rows: Row[] }[]): string {
    const all = forms.flatMap(({ rows }) => rows);
    const twinsOf = (row: Row): Row[] => all.filter((each) => `${each}` === `${row}`);
    const isShared = (row: Row): boolean => twinsOf(row).length >= WORTH_SHARING;
    const shared = all.filter((row) => isShared(row) && twinsOf(row)[0] === row);
    const links = forms.flatMap(({ type }) =>
      type ? `[${code(type.const)}](${anchorOfType(type.const)})` : [],
    );

    const printForm = ({ type, rows }: (typeof forms)[number]): string => {
      if (!type) return printObject(rows);
      const keys = rows.filter(isShared).map(([key]) => key);
      return paragraphs(
        `### ${code(`"type": "${type.const}"`)}`,
        type.description,
        keyTable(rows.filter((row) => !isShared(row))),
        keys.length > 0 && `[Shared keys](#shared-keys-of-${name}): ${keys.join(', ')}.`,
      );
    };
    return paragraphs(
      links.length > 1 && `Types: ${links.join(', ')}.`,
      ...forms.map(printForm),
      shared.length > 0 && paragraphs(`### Shared keys of ${code(name)}`, keyTable(shared)),
    );
  }

  /** A section, followed by those of the objects inside it. */
  function printSection(name: string, schema: JsonSchema, parent?: string): string {
    const children = new Map<string, JsonSchema>();
    const rowsOf = ({ properties = {}, required }: JsonSchema): Row[] =>
      Object.entries(properties)
        .filter(([key, value]) => key !== 'type' || value.const === undefined)
        .map(([key, value]) => {
          const linkTo = (object: JsonSchema): string => {
            if (!printed.has(key)) children.set(key, object);
            printed.add(key);
            return `[object](#${key.toLowerCase()})`;
          };
          const label = code(key) + (required?.includes(key) ? ' (required)' : '');
          return [label, takes(value, linkTo), `${value.description}`];
        });
    const forms = (schema.anyOf ?? [schema]).map((form) => ({ type: moduleType(form), rows: rowsOf(form) }));
    return paragraphs(
      `## ${name ? code(name) : 'Top level'}`,
      parent && `This goes inside [${code(parent)}](#${parent}).`,
      printForms(name, forms),
      ...[...children].map(([key, object]) => printSection(key, object, name)),
    );
  }

  return printSection('', root);
}
