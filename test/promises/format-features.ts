import { readFileSync } from 'node:fs';
import { BUILTIN_TEXTURES } from '../../src/images/builtin-names.js';
import { FUNCTIONS } from '../../src/compiler/language/functions.js';

// A feature is a key of a module, a choice of a key, a function or a texture.

const schema = JSON.parse(readFileSync('effect.schema.json', 'utf8'));
const EVERY = Symbol('every value');

function* featuresOf(node, value, path: string, seen = new Set()): Generator<string> {
  const isEvery = value === EVERY;
  if (node.$ref) {
    // A value may hold values.
    if (isEvery && path.startsWith('value') && seen.has(node.$ref + path)) return;
    seen.add(node.$ref + path);
    const target = schema.$defs[node.$ref.split('/').at(-1)];
    // Ranges, curves and picks are alike wherever a value stands.
    const isValue = target.anyOf?.length > 1 || target.properties?.curve;
    return yield* featuresOf(target, value, isValue ? 'value' : path, seen);
  }
  for (const choice of node.anyOf ?? []) yield* featuresOf(choice, value, path, seen);
  for (const choice of node.enum ?? [])
    if (isEvery || value === choice) yield `${path.replace(/<\w+>/g, '')} "${choice}"`;
  if (!isEvery && typeof value !== 'object') return;

  const parts = isEvery ? [EVERY] : Object.values(value);
  for (const each of [node.items, node.additionalProperties].flat())
    if (each) for (const part of parts) yield* featuresOf(each, part, path, seen);

  const type = node.properties?.type?.const;
  if (type && !isEvery && type !== (value.type ?? 'particles')) return;
  for (const [key, child] of Object.entries(node.properties ?? {})) {
    if (!isEvery && !(key in value)) continue;
    const childPath = `${path}${type ? `<${type}>` : ''}.${key}`;
    yield childPath;
    // A shape is the same to be born on and to arrive at.
    yield* featuresOf(
      child,
      isEvery ? EVERY : value[key],
      childPath.replace('.arrive.shape', '.shape'),
      seen,
    );
  }
}

export function unusedFeatures(files: object[]): string[] {
  const used = new Set(files.flatMap((file) => [...featuresOf(schema, file, 'effect')]));
  const text = JSON.stringify(files);
  return [
    ...new Set([...featuresOf(schema, EVERY, 'effect')].filter((feature) => !used.has(feature))),
    ...[...FUNCTIONS.keys()]
      .filter((name) => !new RegExp(`\\b${name}\\(`).test(text))
      .map((name) => `${name}()`),
    ...BUILTIN_TEXTURES.filter((name) => !text.includes(`"texture":"${name}"`)).map(
      (name) => `texture ${name}`,
    ),
  ];
}
