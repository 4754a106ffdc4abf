import { EffectError } from 'iskra';
import { importEffect } from 'iskra/import';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  asset,
  burst,
  constant,
  curve,
  doc,
  gameObject,
  guidOf,
  HEAD,
  imported,
  near,
  on,
  played,
  ref,
  system,
  xyz,
} from './unity-files.js';

const [INNER, OUTER] = ['1e345678901234567890123456789012', guidOf(2)];
const inner = asset('Inner.prefab', INNER, HEAD + system());
const change = (id, propertyPath, value) => ({
  target: ref(id, INNER),
  propertyPath,
  value,
  objectReference: ref(0),
});
const instance = (id, guid, m_Modifications, more = {}, key = 'm_SourcePrefab') =>
  doc(1001, id, 'PrefabInstance', { m_Modification: { m_Modifications, ...more } }) +
  `  ${key}: {fileID: 100100000, guid: ${guid},\n    type: 3}\n`;

it('places a system under a turned parent, although it is switched off', async () => {
  const root = gameObject(1, 'Root', {
    m_LocalPosition: xyz(0, 1, 2),
    m_LocalRotation: { ...xyz(0, 1, 0), w: 1 },
  });
  const child = system({
    transform: { m_Father: ref(2), m_LocalPosition: xyz(0, 0, 3) },
    object: { m_IsActive: 0 },
    playOnAwake: 0,
  });
  expect((await played(await imported(root + child), 0.1)).Sparks[0].position).toEqual(near([3, 1, -2]));
});

it('lays a RectTransform out from its anchors', async () => {
  const panel = gameObject(1, 'Panel', { m_AnchoredPosition: xyz(0, 0, 0), m_SizeDelta: xyz(100, 40, 0) });
  const corner = {
    m_Father: ref(2),
    m_AnchorMin: xyz(1, 1, 0),
    m_AnchorMax: xyz(1, 1, 0),
    m_AnchoredPosition: xyz(-5, 0, 0),
  };
  const { emitter } = await imported((panel + system({ transform: corner })).replaceAll('!u!4 ', '!u!224 '));
  expect(emitter.transform.position).toEqual([45, 20, 0]);
});

it.each(['m_SourcePrefab', 'm_ParentPrefab'])('modifies each instance by itself, with %s', async (key) => {
  const changes = [
    change(10, 'm_Name', 'Big'),
    change(11, 'm_LocalPosition.x', 2),
    change(12, 'EmissionModule.m_Bursts.Array.data[1].countCurve.scalar', 6),
    change(12, 'EmissionModule.m_Bursts.Array.size', 2),
    change(12, 'EmissionModule.m_BurstCount', 2),
  ];
  const objects =
    gameObject(1, 'Root', { m_LocalPosition: xyz(0, 5, 0) }) +
    instance(100, INNER, changes, { m_TransformParent: ref(2) }, key) +
    instance(200, INNER, [], {}, key);
  const { Big, Sparks } = await played(await imported(objects, inner), 0.1);
  expect([Big.length, Big[0].position, Sparks.length]).toEqual([7, near([2, 5, 0]), 1]);
});

it('reaches into a nested prefab by 64-bit IDs, and adds a child to it', async () => {
  const nesting = 9007199254740993123n;
  const outer = asset(
    'Outer.prefab',
    OUTER,
    HEAD + instance(nesting, INNER, [change(12, 'InitialModule.startSize.scalar', 2)]),
  );
  const changes = [
    change(String(nesting ^ 12n), 'InitialModule.startSize.scalar', 3),
    change(String(nesting ^ 11n), 'm_LocalPosition.y', 4),
  ];
  const stripped = `--- !u!4 &-77 stripped\nTransform:\n  m_CorrespondingSourceObject: {fileID: ${nesting ^ 11n}, guid: ${OUTER}}\n  m_PrefabInstance: {fileID: 100}\n`;
  const added = system({ id: 20, name: 'Added', transform: { m_Father: ref(-77) } });
  const { Sparks, Added } = await played(
    await imported(instance(100, OUTER, changes) + stripped + added, { ...inner, ...outer }),
    0.1,
  );
  expect([Sparks[0].size, Added[0].position[1]]).toEqual([3, 4]);
});

it('leaves out what an instance removes, and reports a prefab that is absent', async () => {
  const objects =
    instance(100, INNER, [], { m_RemovedGameObjects: [ref(10, INNER)] }) +
    instance(200, OUTER, []) +
    system({ name: 'Own' });
  const { effect, lost } = await imported(objects, inner);
  expect([effect.emitters.map(({ name }) => name), lost]).toEqual([['Own'], ['m_SourcePrefab']]);
});

it('takes all effects in their places, or one at the origin', async () => {
  const objects =
    system({ name: 'A' }) + system({ id: 20, name: 'B', transform: { m_LocalPosition: xyz(7, 0, 0) } });
  const all = await imported(objects);
  expect([all.effects, all.effect.emitters[1].transform?.position]).toEqual([
    ['A', 'B'],
    [7, 0, 0],
  ]);
  const { effect } = await imported(objects, {}, { effects: ['B'] });
  expect(effect.emitters.map(({ name, transform }) => [name, transform?.position])).toEqual([
    ['B', undefined],
  ]);
});

const plain =
  HEAD +
  system({
    main: { startSize: constant(2) },
    SizeModule: on({ curve: curve(1, [0, 1, 'Infinity'], [1, 0, 'Infinity']) }),
  });

it.each([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['a byte order mark and no last line end', (text) => `\uFEFF${text.trimEnd()}`],
  ['a repeated key', (text) => text.replace('  looping: 0', '  looping: 1\n  looping: 0')],
  ['a damaged object that is not needed', (text) => `${text}--- !u!114 &5\nMonoBehaviour:\n  a: [\n`],
])('reads a file with %s', async (_, save) => {
  expect((await importEffect(save(plain))).effect).toEqual((await importEffect(plain)).effect);
});

it.each([
  [/has no Particle System/, HEAD + gameObject(1, 'Cube')],
  [/:\d+.*merge conflict/, `${plain}<<<<<<< HEAD\n`],
  [/startSize\.scalar.*expected a number/, plain.replace('scalar: 2', 'scalar: 2,5')],
  [/:\d+.*damaged or cut short/, plain.replace('scalar: 2', 'scalar: {2')],
  [/cut short/, HEAD + system({ object: { m_Component: [{ component: ref(99) }] } })],
  [/its own ancestor/, HEAD + system({ transform: { m_Father: ref(11) } })],
])('refuses with %s', async (message, text) => {
  await expect(importEffect(text, { name: 'a.prefab' })).rejects.toThrow(message);
});

it('gives a valid effect or a plain refusal for a damaged file', async () => {
  const modules = {
    EmissionModule: burst(3, { cycleCount: 2, repeatInterval: 1, probability: 1 }),
    lengthInSec: 2,
    simulationSpeed: 1,
    ShapeModule: on({ type: 4, angle: 5, radius: { value: 1 }, m_Scale: xyz(1, 1, 1) }),
    TrailModule: on({ lifetime: constant(1) }),
    ClampVelocityModule: on({ dampen: 1, drag: constant(1) }),
    SubModule: on({ subEmitters: [{ emitter: ref(22), type: 0, properties: 15 }] }),
  };
  const lines = (
    HEAD +
    system({
      ...modules,
      transform: { m_LocalScale: xyz(1, 1, 1) },
      main: { startLifetime: curve(1, [0, 1], [1, 2]) },
    }) +
    system({ id: 20 })
  ).split('\n');
  const value = fc.constantFrom(
    '0',
    '-1',
    '2',
    '12',
    '1e30',
    '-Infinity',
    'NaN',
    '',
    '[]',
    '{a: 1}',
    '"',
    '*a',
  );
  const edits = fc.array(fc.tuple(fc.integer({ min: 3, max: lines.length - 1 }), value), {
    minLength: 1,
    maxLength: 5,
  });
  const holds = fc.asyncProperty(edits, async (changes) => {
    const damaged = [...lines];
    for (const [line, text] of changes) damaged[line] = damaged[line].replace(/:.*/, `: ${text}`);
    const outcome = await importEffect(damaged.join('\n')).catch((error) => error);
    if (!(outcome instanceof Error)) return void expect(outcome.effect.emitters).not.toHaveLength(0);
    expect(outcome).toBeInstanceOf(EffectError);
    expect(outcome.message).not.toMatch(/cannot convert|converted effect/);
  });
  await fc.assert(holds, { seed: 20, numRuns: 15 });
});

it('refuses prefabs that multiply a collider', async () => {
  const guid = (level) => String(level).padStart(32, 'a');
  const twice = (level) => instance(50, guid(level), []) + instance(51, guid(level), []);
  const box = gameObject(1, 'Box') + doc(65, 3, 'BoxCollider', { m_GameObject: ref(1) });
  const levels = Array.from({ length: 40 }, (_, i) =>
    asset(`${i}.prefab`, guid(i), HEAD + (i ? twice(i - 1) : box)),
  );
  const objects = system({ CollisionModule: on({ type: 1 }) }) + twice(39);
  await expect(imported(objects, Object.assign({}, ...levels))).rejects.toThrow('more than 100,000 objects');
});

it('refuses variants that multiply a list', async () => {
  const [first, size] = ['.Array.data[0]', '.Array.size'];
  const deep = [
    change(12, `a${size}`, 1),
    change(12, `a${first}.b${size}`, 1),
    change(12, `a${first}.b${first}.c${size}`, 1000),
  ];
  const [id, THIRD] = [12 ^ 64, guidOf(3)];
  const files = {
    ...inner,
    ...asset('Outer.prefab', OUTER, HEAD + instance(64, INNER, deep)),
    ...asset('Third.prefab', THIRD, HEAD + instance(128, OUTER, [change(id, `a${first}.b${size}`, 1000)])),
  };
  await expect(imported(instance(256, THIRD, [change(id ^ 128, `a${size}`, 1000)]), files)).rejects.toThrow(
    'lists that are too large',
  );
});
