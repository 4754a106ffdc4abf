import { describe, expect, it } from 'vitest';
import { effectOf, paramsOf } from '../conformance/stage.js';
import { issueOf, readingOf, refusalOf } from './support.js';

type Row = [what: string, input: object, path: string, message: RegExp];

/** The issue is at the key, or at a part of its value. */
async function expectIssue(file: object, path: string, message: RegExp) {
  const issue = await issueOf(file);
  expect(issue.path.slice(0, path.length), issue.message).toBe(path);
  expect(issue.message).toMatch(message);
}

describe('in the file', () => {
  const withKeys = (keys: object) => effectOf({}, keys);

  it.each<Row>([
    ['a newer version', { version: 2, emitters: [], novelty: true }, 'version', /upgrade/i],
    ['no version', { emitters: [{}] }, 'version', /missing|required/i],
    ['a version in quotes', withKeys({ version: '1' }), 'version', /\b1\b/],
    ['no emitters', { version: 1 }, 'emitters', /missing|required/i],
    ['emitters that are no list', { version: 1, emitters: {} }, 'emitters', /list|array/i],
    ['an emitter that is null', { version: 1, emitters: [null] }, 'emitters[0]', /object/i],
    ['an emitter that is a list', { version: 1, emitters: [[]] }, 'emitters[0]', /object/i],
    [
      'a repeated name',
      { version: 1, emitters: [{ name: 'a' }, { name: 'a' }] },
      'emitters[1].name',
      /\ba\b/,
    ],
    ['a misspelt key', withKeys({ parms: {} }), 'parms', /params/],
    ['a view with no height', withKeys({ view: { center: [0, 0], height: 0 } }), 'view.height', /0|positive/],
    [
      'a param with no default',
      withKeys({ params: { k: { min: 0 } } }),
      'params.k',
      /default|missing|required/i,
    ],
    ['a default above max', withKeys({ params: { k: { default: 5, max: 4 } } }), 'params.k', /max|4/],
    ['a param that hides a variable', withKeys(paramsOf({ age: 1 })), 'params.age', /age|name/],
  ])('names %s', (_, file, path, message) => expectIssue(file, path, message));
});

describe('in an emitter', () => {
  const burstOf = (keys: object) => ({ spawn: { bursts: [{ time: 0, count: 1, ...keys }] } });

  it.each<Row>([
    ['a misspelt key', { lifetme: 1 }, 'lifetme', /lifetime/],
    [
      'a negative limit',
      { forces: [{ type: 'speedLimit', value: [1, -1, 1] }] },
      'forces[0].value',
      /less than 0/,
    ],
    [
      'two ways to limit',
      { forces: [{ type: 'speedLimit', value: 1, keep: 0.5, dampen: 0.5 }] },
      'forces[0].dampen',
      /keep/,
    ],
    ['a key in the wrong case', { maxparticles: 1 }, 'maxparticles', /maxParticles/],
    ['a misspelt key in spawn', { spawn: { rat: 1 } }, 'spawn.rat', /rate/],
    ['a misspelt key in a burst', burstOf({ evry: 1 }), 'spawn.bursts[0].evry', /every/],
    ['a misspelt shape', { shape: { type: 'shpere', radius: 1 } }, 'shape.type', /sphere/],
    ["another shape's key", { shape: { type: 'disc', radius: 1, angle: 5 } }, 'shape.angle', /unknown/i],
    ['a misspelt force', { forces: [{ type: 'gravty', value: [0, 1, 0] }] }, 'forces[0].type', /gravity/],
    ['a force with no value', { forces: [{ type: 'drag' }] }, 'forces[0]', /value|missing|required/i],
    ['a misspelt blend', { draw: { blend: 'ad' } }, 'draw.blend', /add/],
    ['a misspelt space', { space: 'locale' }, 'space', /local/],
    ['a negative rate', { spawn: { rate: -1 } }, 'spawn.rate', /0|negative/],
    ['a burst that repeats at once', burstOf({ every: 0 }), 'spawn.bursts[0].every', /0|positive/],
    ['a negative lifetime', { lifetime: -1 }, 'lifetime', /0|negative/],
    ['a fraction of a particle', { maxParticles: 2.5 }, 'maxParticles', /whole|integer/i],
    ['NaN', { speed: NaN }, 'speed', /NaN|finite/],
    ['infinity', { position: [0, Infinity, 0] }, 'position', /Infinity|finite/],
    ['a boolean', { size: true }, 'size', /number/],
    ['a vector of two', { velocity: [1, 2] }, 'velocity', /3|three/],
    ['a vector for a number', { speed: [1, 2, 3] }, 'speed', /number|float/],
    ['a colour of five digits', { color: '#ff880' }, 'color', /#ff880|#rrggbb/],
    ['half a range', { size: { min: 1 } }, 'size', /max|missing|required/i],
    ['a range of two kinds', { size: { min: 1, max: '#ffffff' } }, 'size', /number|float/],
    ['an empty curve', { size: { curve: [] } }, 'size.curve', /point|key|least|empty/i],
    [
      'a curve out of order',
      {
        size: {
          curve: [
            [0, 1],
            [0.8, 1],
            [0.2, 1],
            [1, 1],
          ],
        },
      },
      'size.curve',
      /order|increas|ris/i,
    ],
    [
      'a curve on a birth key',
      {
        speed: {
          curve: [
            [0, 1],
            [1, 2],
          ],
        },
      },
      'speed',
      /curve/,
    ],
    ['a lifetime with no upper bound', { lifetime: '1 + index' }, 'lifetime', /maxLifetime/],
    ['an attribute that uses itself', { attributes: { a: 'a + 1' } }, 'attributes.a', /\ba\b/],
  ])('names %s', (_, emitter, path, message) =>
    expectIssue(effectOf(emitter), `emitters[0].${path}`, message),
  );
});

describe('in an expression', () => {
  it.each([
    ['lfe * 2', /life/],
    ['haet', /heat/],
    ['smothstep(0, 1, life)', /smoothstep/],
    ['clamp(life, 1)', /3|three/],
    ['position.w', /\bw\b/],
    ['position', /vec3|3 numbers|three/],
    ['(position + position.xy).x', /vec2|\b2\b/],
    ['(1 + life', /\)/],
    ['1 +', /end|value/i],
    ['1 2', /2/],
    ['life @ 2', /@/],
    ['life < 1 ? 2', /:/],
    ['', /empty|end|value/i],
    ['constructor', /constructor/],
    ['toString(1)', /toString/],
  ])('names what is wrong with %j', (size, message) =>
    expectIssue(effectOf({ size }, paramsOf({ heat: 1 })), 'emitters[0].size', message),
  );

  it.each(['age', 'index', 'position.x', 'mass'])('keeps %s out of spawn', (rate) =>
    expectIssue(
      effectOf({ attributes: { mass: 1 }, spawn: { rate } }),
      'emitters[0].spawn.rate',
      new RegExp(/^\w+/.exec(rate)![0]),
    ),
  );
});

describe("a lifetime's upper bound", () => {
  const params = { limited: { default: 1, min: 0, max: 2 }, free: { default: 1 } };
  const living = (keys: object) => effectOf({ spawn: { rate: 1 }, ...keys }, { params });

  it.each([
    { lifetime: '2 * limited' },
    { lifetime: 'random(2, 2)' },
    { lifetime: 'span + 1', attributes: { span: { min: 1, max: 1 } } },
    { lifetime: 'min(free * 5, 2)' },
    { lifetime: '2 * free', maxLifetime: 3 },
    { lifetime: '9 * free', maxLifetime: 2 },
  ])('follows from %j', async (keys) => {
    expect((await readingOf(living(keys))).emitters[0].particles).toMatchObject([{ lifetime: 2 }]);
  });

  it.each(['free', '1 / limited'])('does not follow from %s', (lifetime) =>
    expectIssue(living({ lifetime }), 'emitters[0].lifetime', /maxLifetime/),
  );
});

describe('several mistakes', () => {
  const pathsOf = async (file: object) => (await refusalOf(file)).issues.map(({ path }) => path).sort();

  it('reports every unknown key and wrong value', async () => {
    const emitters = [{ sise: 1, colour: '#fff', space: 1 }, { spawn: { rate: -1 } }];
    expect(await pathsOf({ version: 1, veiw: {}, emitters })).toEqual([
      'emitters[0].colour',
      'emitters[0].sise',
      'emitters[0].space',
      'emitters[1].spawn.rate',
      'veiw',
    ]);
  });

  it('reports every bad expression, beside mistakes of other kinds', async () => {
    const emitters = [{ size: 'lfe', speed: '1 +' }, { sise: 1 }, { draw: { texture: 'gone.png' } }];
    expect(await pathsOf({ version: 1, emitters })).toEqual([
      'emitters[0].size',
      'emitters[0].speed',
      'emitters[1].sise',
      'emitters[2].draw.texture',
    ]);
  });

  it('blames a broken attribute once, not each key that uses it', async () => {
    const file = effectOf({ attributes: { mass: '1 +' }, size: 'mass', speed: 'mass' });
    expect(await pathsOf(file)).toEqual(['emitters[0].attributes.mass']);
  });
});

it('refuses a quad whose normal is zero', async () => {
  const issue = await issueOf({ version: 1, emitters: [{ draw: { type: 'quad', normal: [0, 0, 0] } }] });
  expect(issue).toEqual({ path: 'emitters[0].draw.normal', message: 'a normal cannot be zero' });
});
