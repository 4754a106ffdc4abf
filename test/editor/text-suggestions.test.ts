import fc from 'fast-check';
import { expect, test } from 'vitest';
import { difference } from '../../editor/text/difference.js';
import { suggestionsAt } from '../../editor/text/suggestions.js';
import { BUILT_IN_NAMES } from '../../src/compiler/lower/names.js';
import { FUNCTIONS } from '../../src/compiler/language/functions.js';

const inEmitter = (keys: string) =>
  `{ "params": { "heat": { "default": 1 } }, "emitters": [{ "name": "rocket", "attributes": { "hue": 1 } }, { ${keys} }] }`;

const inMaterial = (keys: string) =>
  `"draw": { "maps": { "holes": "noise" }, "material": [{ "type": "dissolve", ${keys} }] }`;

/** `|` marks the cursor. */
function suggest(keys: string) {
  const marked = inEmitter(keys);
  const text = marked.replace('|', '');
  const { from = 0, to = 0, commaAt, options = [] } = suggestionsAt(text, marked.indexOf('|')) ?? {};
  const before = commaAt ? `${text.slice(0, commaAt)},${text.slice(commaAt, from)}` : text.slice(0, from);
  const choose = (name: string) =>
    before + options.find(({ label }) => label === name)!.insert.join('|') + text.slice(to);
  return { labels: options.map(({ label }) => label), options, choose };
}

test.each([
  ['"sp|"', 'spawn', '"spawn": { | }'],
  ['li|', 'lifetime', '"lifetime": |'],
  ['"|" "size": 1', 'forces', '"forces": [|], "size": 1'],
  ['"size": 1 /* a, b */ "li|"', 'lifetime', '"size": 1, /* a, b */ "lifetime": |'],
  ['"shape": {} li|', 'lifetime', '"shape": {}, "lifetime": |'],
  ['"size": 1, li|', 'lifetime', '"size": 1, "lifetime": |'],
  ['"draw": [{ "texture": "g|" }]', 'glow', '"draw": [{ "texture": "glow"| }]'],
  ['"si|e": 1', 'size', '"size"|: 1'],
  ['"shape": { "|" "type": "cone" }', 'angle', '"shape": { "angle": |, "type": "cone" }'],
  ['"forces": [{ "type": "|" }]', 'drag', '"forces": [{ "type": "drag"| }]'],
  ['"draw": { "blend": | }', 'add', '"draw": { "blend": "add"| }'],
  ['"draw": { "texture": "g|" }', 'glow', '"draw": { "texture": "glow"| }'],
  ['"from": { "emitter": "|" }', 'rocket', '"from": { "emitter": "rocket"| }'],
  ['"draw": { "widthAlong": "|" }', 'along', '"draw": { "widthAlong": "along|" }'],
  ['"draw": { "material": [{ "type": "|" }] }', 'ramp', '"draw": { "material": [{ "type": "ramp"| }] }'],
  ...[
    ['"value": "te|"', 'texel', '"value": "texel|"'],
    ['"value": "sa|"', 'sample', '"value": "sample(|)"'],
    ['"value": "sample(|)"', 'holes', '"value": "sample(holes|)"'],
    ['"map": "|"', 'holes', '"map": "holes"|'],
  ].map(([typed, label, wanted]) => [inMaterial(typed), label, inMaterial(wanted)]),
  ['"size": "2 * he| + 1"', 'heat', '"size": "2 * heat| + 1"'],
  ['"size": { "min": "sm|" }', 'smoothstep', '"size": { "min": "smoothstep(|)" }'],
  [
    '"from": { "emitter": "rocket" }, "size": "parent.|"',
    'hue',
    '"from": { "emitter": "rocket" }, "size": "parent.hue|"',
  ],
])('%s completes with %s', (typed, label, wanted) => {
  expect(suggest(typed).choose(label)).toBe(inEmitter(wanted));
});

test.each([
  ['"size": 1, "|"', 'size'],
  ['"shape": { "|" "type": "box" }', 'angle'],
  ['"spawn": { "rate": "|" }', 'age'],
  ['"size": "|"', 'parent'],
  ['"size": "|"', 'uv'],
  ['"draw": { "material": [{ "type": "uv", "tile": "|" }] }', 'texel'],
  ['"name": "|"', 'sin'],
  ['/* s| */', 'size'],
])('%s does not offer %s', (typed, label) => {
  expect(suggest(typed).labels).not.toContain(label);
});

test("an expression is offered the language's names and functions, each explained", () => {
  const { labels, options } = suggest('"from": {}, "size": "|"');
  expect(labels.toSorted()).toEqual(['heat', ...BUILT_IN_NAMES, ...FUNCTIONS.keys()].sort());
  expect(options.filter(({ info }) => !info).map(({ label }) => label)).toEqual(['heat']);
});

test('a difference turns one text into the other', () => {
  const anyText = fc.string({ unit: fc.constantFrom('a', 'b', '\n') });
  fc.assert(
    fc.property(anyText, anyText, (before, after) => {
      const { from, to, insert } = difference(before, after);
      expect(before.slice(0, from) + insert + before.slice(to)).toBe(after);
    }),
  );
});
