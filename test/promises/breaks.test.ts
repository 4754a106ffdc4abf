// The check of the public surface, tried on a small made-up package with one change at a time.
import { createServer } from 'node:http';
import { once } from 'node:events';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { describe, expect, onTestFinished, test } from 'vitest';
import { commandFacts } from '../../scripts/promises/commands.js';
import { declaredFacts } from '../../scripts/promises/declarations.js';
import { presetFacts } from '../../scripts/promises/presets.js';
import { readDeclarations } from '../../scripts/promises/program.js';
import { answersOf } from '../../scripts/promises/routes.js';
import { scriptTagFacts } from '../../scripts/promises/script-tag.js';
import { compare, extend, type Fact } from '../../scripts/promises/snapshot.js';
import { scratch } from '../cli/scratch.js';

const breaksOf = (before: Fact[], after: Fact[]) => compare(extend('', before), after).breaks;

const LIBRARY = `
  interface Inner { depth?: number }
  interface Options { seed?: number; inner?: Inner; size: number; shape?: { type: 'box'; side?: number } | { type: 'dot' } }
  export type Blend = 'add' | 'alpha';
  export interface Reading { time: number; note?: string }
  export interface Spare {}
  export declare class World {
    constructor(name: string);
    private secret;
    static count: number;
    read(blend?: Blend): Promise<Reading[]>;
    on(listener: (event: { index: number }) => void): void;
  }
  export declare function create(options: Options, scale?: number): World;
  export {};`;

/** What is replaced, by what, and the break that this is, if any. */
const EDITS = [
  ['export declare function', 'declare function', 'gone: lib create: function'],
  ['export interface Spare {}', '', 'gone: lib type Spare: object'],
  ['export declare class World', 'export type { World }; declare class World', 'gone: lib World: class'],
  ['read(', 'private read(', 'gone: lib type World.read: function'],
  ['static count: number;', '', 'gone: lib World.count: number'],
  ['time: number;', '', 'gone: lib type Reading.time: number'],
  ['time: number', 'time: string', 'gone: lib type Reading.time: number'],
  ['time:', 'time?:', 'may now be absent: lib type Reading.time'],
  [', scale?: number', '', 'gone: lib create(2)?: number'],
  ['scale?:', 'scale:', 'now required: lib create(2)'],
  ['name: string', 'name: string, age: number', 'new and required: lib World(2)'],
  ['seed?: number;', '', 'gone: lib create(1).seed?: number'],
  ['seed?:', 'seed:', 'now required: lib create(1).seed'],
  ['depth?: number', '', 'gone: lib create(1).inner.depth?: number'],
  ['depth?: number', 'depth?: number; width: number', 'new and required: lib create(1).inner.width'],
  ['side?: number', '', 'gone: lib create(1).shape<box>.side?: number'],
  ['index: number', '', 'gone: lib type World.on(1)(1).index: number'],
  ["'add' |", "'screen' |", 'gone: lib type Blend: "add"'],
  ['Inner', 'Renamed'],
  ['interface Inner', 'export interface Inner'],
  ['scale?', 'factor?'],
  ['private secret;', ''],
  ['size:', 'size?:'],
  ['note?:', 'note:'],
  ['time: number', 'time: number; born: number'],
  ['name: string', 'name: string, age?: number'],
  ['index: number })', 'index: number; age: number }, more: number)'],
  ['seed?: number', 'seed?: number; view?: { height: number }'],
  ["{ type: 'dot' }", "{ type: 'dot' } | { type: 'ring'; radius: number }"],
];

test('each removal from the declarations is a break, and no rename or addition is', () => {
  const texts = [LIBRARY, ...EDITS.map(([from, to]) => LIBRARY.replaceAll(from, to))];
  expect(new Set(texts).size).toBe(texts.length);
  const folder = scratch(Object.fromEntries(texts.map((text, i) => [`${i}.d.ts`, text])));
  const [original, ...edited] = texts.map((_, i) => join(folder, `${i}.d.ts`));
  const program = readDeclarations([original, ...edited], ['lib.es5.d.ts']);
  const snapshot = extend('', declaredFacts(program, { lib: original }, ''));

  EDITS.forEach(([from, to, wanted], i) => {
    const { breaks } = compare(snapshot, declaredFacts(program, { lib: edited[i] }, snapshot));
    if (wanted) expect.soft(breaks, `${from} → ${to}`).toContain(wanted);
    else expect.soft(breaks, `${from} → ${to}`).toEqual([]);
  });
  expect(compare(snapshot, declaredFacts(program, {}, snapshot)).breaks).toContain(
    'gone: lib create: function',
  );
});

describe('the command line', () => {
  const USUAL = {
    name: 'play',
    alias: 'p',
    argument: '[files...]',
    flag: '-m, --mode <mode>',
    choices: ['a', 'b'],
  };
  function factsWith(change: object, more?: (command: Command) => unknown) {
    const { name, alias, argument, flag, choices } = { ...USUAL, ...change };
    const program = new Command('tool');
    const command = program.command(name).alias(alias).addOption(new Option(flag).choices(choices));
    if (argument) command.argument(argument);
    more?.(command);
    return commandFacts(program);
  }

  test.each([
    ['gone: $ tool play: command', { name: 'show' }],
    ['gone: $ tool play: alias p', { alias: 'q' }],
    ['gone: $ tool play <1>?: any value', { argument: '' }],
    ['gone: $ tool play <1>?: many values', { argument: '[file]' }],
    ['now required: $ tool play <1>', { argument: '<files...>' }],
    ['gone: $ tool play --mode?: "a"', { flag: '-m, --style <mode>' }],
    ['gone: $ tool play --mode?: short -m', { flag: '--mode <mode>' }],
    ['gone: $ tool play --mode?: "b"', { choices: ['a'] }],
    ['now required: $ tool play --mode', {}, (command) => command.options[0].makeOptionMandatory()],
    ['new and required: $ tool play --time', {}, (command) => command.requiredOption('--time <t>')],
  ])('%s', (wanted, change, more?) => {
    expect(breaksOf(factsWith({}), factsWith(change, more))).toContain(wanted);
  });

  test('a new flag, or a new command with a required one, is no break', () => {
    const more = (command) => command.option('--loop').parent.command('bake').requiredOption('--time <t>');
    expect(breaksOf(factsWith({}), factsWith({}, more))).toEqual([]);
  });
});

test('a lost preset or param is a break', () => {
  const fire = { version: 1 as const, emitters: [] };
  const before = presetFacts({ fire: { ...fire, params: { heat: { default: 1 } } }, snow: fire });
  expect(breaksOf(before, presetFacts({ fire }))).toEqual([
    'gone: preset fire.heat: number',
    'gone: preset snow: effect',
  ]);
});

test.each([
  ['"seed"', '"salt"', 'gone: <an-effect> seed: attribute'],
  ['an-effect', 'other-tag', 'gone: <an-effect>: element'],
  ['var Lib', 'var Other', 'gone: <script> Lib.play: function'],
  ['play', 'start', 'gone: <script> Lib.play: function'],
])('a script that loses %s is a break', (from, to, wanted) => {
  const script = `var Lib = { play() {} };
    customElements.define('an-effect', class extends HTMLElement { static observedAttributes = ["seed"] });`;
  expect(breaksOf(scriptTagFacts(script), scriptTagFacts(script.replace(from, to)))).toContain(wanted);
});

test('a lost route, or a lost key of its answer, is a break', async () => {
  let bodies: Record<string, object> = { '/session': { folder: 'a', start: 1 }, '/files/': [] };
  const server = createServer(({ url }, response) => {
    if (url in bodies)
      response.setHeader('Content-Type', 'application/json').end(JSON.stringify(bodies[url]));
    else response.writeHead(404).end();
  });
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${server.address().port}/`;
  const before = await answersOf(address);
  bodies = { '/session': { folder: 'a' } };
  expect(breaksOf(before, await answersOf(address))).toEqual([
    'gone: route GET /files/: 200 application/json',
    'gone: route GET /session body.start: number',
  ]);
});

test('recording adds lines in order, and never drops one', () => {
  const before = extend('', [{ line: 'b: number', remark: 'size' }]);
  const facts = [{ line: 'b?: number', keeps: 'b: number' }, { line: 'a: string' }];
  expect(compare(before, facts).additions).toEqual(facts);
  const after = extend(before, facts);
  expect(after.split('\n').slice(1)).toEqual(['a: string', 'b: number  # size', 'b?: number', '']);
  expect(compare(after, facts)).toEqual({ breaks: [], additions: [] });
  expect(() => extend(after, facts.slice(0, 1))).toThrow('gone: a: string');
});
