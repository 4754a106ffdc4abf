import fc from 'fast-check';
import { cellsSchema } from '../../../src/compiler/schema/cells.js';
import { emitterSchema } from '../../../src/compiler/schema/emitter.js';
import { effectSchema } from '../../../src/compiler/schema/effect.js';
import { expressionOf, tame, wild, type Expressions } from './expressions.js';
import { BALL, HILLS, WHIRL } from './fields.js';
import { fromSchema, type Taste } from './from-schema.js';
import { vector } from './numbers.js';

export type Keys = Record<string, unknown>;
export type File = Keys & { emitters: Keys[] };

const oneOf = (...values: unknown[]): Taste => ({ given: fc.constantFrom(...values) });

const PARAMS = { heat: { default: 1, min: 0, max: 4, description: 'a' }, wind: { default: [1, 0, -0.5] } };
const MARKED_PARAMS = {
  ...PARAMS,
  wind: { ...PARAMS.wind, space: 'world', pointer: true },
  frame: { default: [4, 3], viewSize: true },
};
const IN_FLIGHT = /particles\.(forces|colliders|size|rotation|color|light|draw)/;

/** Keeps effects small and lively, and fills in free text. Of the entries that match a path, the later win. */
const TASTES: [RegExp, Taste][] = [
  [/^\.params$/, { ...oneOf(PARAMS, PARAMS, PARAMS, MARKED_PARAMS), chance: 10 }],
  [/^\.bounds$/, { ...oneOf({ min: [-50, -50, -50], max: [50, 50, 50] }), chance: 1 }],
  [/^\.prewarm$/, { chance: 2 }],
  [/\.(spawn|attributes|forces)$/, { chance: 10 }],
  [/^root.*\.from$/, { chance: 0 }],
  [/^child.*\.from$/, { chance: 10 }],
  [/\.maxChildren$/, { range: [1, 8] }],
  [/^root.*\.rate$/, { range: [5, 60], chance: 8 }],
  [/^root.*\.bursts\.count$/, { range: [0, 70] }],
  [/^root.*\.duration$/, { range: [0.5, 4], chance: 2 }],
  [/^child.*\.(rate|count|perDistance)$/, { range: [0, 4] }],
  [/^child.*\.duration$/, { range: [0.1, 0.6], chance: 8 }],
  [/^root.*\.perDistance$/, { range: [0, 3] }],
  [/\.cycle$/, { range: [0.3, 1.5], chance: 2 }],
  [/\.(cycles|repeats)$/, { range: [1, 4], chance: 3 }],
  [/\.chance$/, { range: [0.5, 1], chance: 2 }],
  [/\.(delay|time)$/, { range: [0, 0.5] }],
  [/\.every$/, { range: [0.2, 1] }],
  [/\.(bursts|colliders)$/, { longest: 2 }],
  [/\.maxParticles$/, { range: [0, 150], chance: 2 }],
  [/\.(lifetime|maxLifetime)$/, { range: [0.2, 2] }],
  [/\.(events|light|wrap)$/, { chance: 2 }],
  [/\.(wrap\.size|light\.range)$/, { range: [1, 8] }],
  [/\.(bounce|friction|color|colorAlong)$/, { range: [0, 1] }],
  [/\.(rotation|tumble|\w*[aA]ngle|orbit\.value)$/, { range: [-180, 180] }],
  [/\.gravity\.value$/, { range: [-10, 10] }],
  [/\.drag(\.value)?$/, { range: [0, 20] }],
  [/\.kill$/, { chance: 3 }],
  [/\.(image\.image|texture)$/, oneOf('flare', 'soft')],
  [/\.points\.(normals|colors)$/, { chance: 1 }],
  [/\.(arc|spread)$/, { range: [0, 180], chance: 3 }],
  [
    /\.(outward|randomDirection|sweep|dampen|keep|lifetimeLoss|particleRadius)$/,
    { range: [0, 1], chance: 3 },
  ],
  [/\.transform$/, { chance: 3 }],
  [/\.transform\.scale$/, oneOf(0.5, 2, [1, -1, 1], [2, 1, 0.5])],
  [/\.mesh\.vertices$/, { given: vector(2).map((apex) => [[0, 0, 0], [1, 0, 0], [0, 1, 0], apex]) }],
  [/\.mesh\.triangles$/, { given: fc.array(fc.constantFrom([0, 1, 2], [0, 3, 1]), { minLength: 1 }) }],
  [/\.flipbook\.frames$/, { given: fc.array(fc.constantFrom([0, 0, 4, 4], [4, 0, 2, 8]), { minLength: 1 }) }],
  [/\.draw$/, { longest: 2 }],
  [/\.draw\.(min|max)Size$/, { range: [0, 0.3], chance: 1 }],
  [/\.draw\.maps$/, oneOf({ holes: 'ring' })],
  [/\.material\.\w+\.map$/, oneOf('holes')],
  [/\.material$/, { longest: 3 }],
  [/\.draw\.mesh$/, oneOf('cube', 'rock', 'plane')],
  [/\.shape\.mesh\.mesh$/, oneOf('cube', 'torus')],
  [/\.heightfield\.field$/, oneOf(HILLS)],
  [/\.sdf\.field$/, oneOf(BALL)],
  [/\.vectorField\.field$/, oneOf(WHIRL)],
  // A blank text is mended away. Any other would make the effects depend on the machine's fonts.
  [/\.text\.text$/, oneOf(' ')],
  [/\.levelTime$/, { range: [0.05, 0.3] }],
  [/\.levels\.color$/, oneOf('#ff8800', [0, 0.5, 1, 1])],
  [/\.glyphs$/, { ...oneOf(['ab'], ['.', '*+']), chance: 10 }],
  [/\.patches\.rows$/, oneOf(['0'], ['0 0', ' 0 '])],
  [/\.streams$/, oneOf(1, 2, '2 * heat')],
];

function tastesOf(expressions: Expressions, more: [RegExp, Taste][]) {
  const attributes = { given: fc.record({ trait: expressions.birth.scalar }) };
  const all: [RegExp, Taste][] = [...TASTES, [/\.attributes$/, attributes], ...more];
  return (path: string): Taste => {
    const scope = path.includes('.spawn.') ? 'spawn' : IN_FLIGHT.test(path) ? 'flight' : 'birth';
    const usual: Taste = {
      curves: scope === 'flight',
      expression: (components, range) => expressionOf(expressions[scope], components, range),
    };
    return Object.assign(usual, ...all.filter(([key]) => key.test(path)).map(([, taste]) => taste));
  };
}

/** Names the emitters, and hangs each child on the one before it. */
function linked(emitters: Keys[]) {
  return emitters.map((emitter, i) => {
    const from = emitter.from && { ...emitter.from, emitter: `e${i - 1}` };
    const looks = from && !emitter.levels && !emitter.color && { color: 'parent.color * parent.life' };
    return { ...emitter, ...looks, name: `e${i}`, from };
  });
}

/**
 * Files of one to three emitters, drawn from the schemas, so that a new module or key is played with no change
 * here. They may break a rule between keys, which `mend` sees to.
 */
export function effectsOf(expressions: Expressions, more: [RegExp, Taste][] = []) {
  const tastes = tastesOf(expressions, more);
  const emitterOf = (role: string) =>
    fc.oneof(
      { arbitrary: fromSchema(emitterSchema, role, tastes), weight: 7 },
      { arbitrary: fromSchema(cellsSchema, role, tastes), weight: 1 },
    );
  const [root, child] = [emitterOf('root'), emitterOf('child')];
  const emitters = fc
    .tuple(root, fc.array(fc.oneof(child, child, root), { maxLength: 2 }))
    .map(([first, others]) => linked([first, ...others] as Keys[]));
  const file = fromSchema(effectSchema, '', (path) =>
    path === '.emitters' ? { given: emitters } : tastes(path),
  );
  return file.map((data): File => JSON.parse(JSON.stringify(data)));
}

export const wildEffects = effectsOf(wild, [
  [/^(root|child)\.particles/, { extremes: [0, 1e-38, 1e19, 3e38, -3e38, -80] }],
]);
export const tameEffects = effectsOf(tame);
