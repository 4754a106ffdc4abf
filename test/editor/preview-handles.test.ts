import { cpu, createWorld } from 'iskra';
import { describe, expect, test } from 'vitest';
import { canUndo, replaceText, text, undo, valueAt } from '../../editor/document/document.js';
import { frameAt } from '../../editor/preview/guides/frames.js';
import { bindingOf } from '../../editor/preview/guides/handles/binding.js';
import { follow, headingOf, worldPointOf } from '../../editor/preview/guides/handles/follow.js';
import { layOut } from '../../editor/preview/guides/handles/layout.js';
import { handlesOf } from '../../editor/preview/guides/handles/of-emitter.js';
import { pixelsBetween, Projection } from '../../editor/preview/view/projection.js';
import { cameraOf } from '../../editor/preview/view/pose.js';
import { paramValues } from '../../editor/state.js';

const SIZE = { width: 800, height: 500 };
const orthographic = (yaw = 0, pitch = 0) =>
  cameraOf({ target: [0, 0, 0], height: 10, yaw, pitch }, SIZE, false);
const { view } = orthographic(30, 20);
const CAMERAS = {
  flat: orthographic(),
  orbit: orthographic(30, 20),
  // A right angle high, from 9 units away.
  perspective: {
    view: view.with(14, -9),
    projection: [5 / 8, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, -1, 0, 0, -0.2, 0],
  },
};
const flat = new Projection(CAMERAS.flat, SIZE);

const transform = { position: [1, -1, 0.5], rotation: [20, 40, 70], scale: [1.5, -1, 0.5] };
const PARAMS = new Map([
  ['goal', { default: [2, 1, 0], min: [-3, -3, -3], max: [3, 3, 3], isWorld: true }],
  ['girth', { default: [1], min: [0], max: [2] }],
]);
const values = new Map(Array.from(PARAMS, ([name, param]) => [name, param.default]));
const all = (emitter: object, source = [0, 0, 0]) =>
  handlesOf(emitter, 0, { params: PARAMS, values, instance: frameAt(source), viewHeight: 10, lever: 2 });
const named = (emitter: object, label: string, source?: number[]) =>
  all(emitter, source).find((handle) => handle.label === label);
const near = (point: number[], digits = 2) => point.map((x) => expect.closeTo(x, digits));

describe('a handle lies where the engine has its point', () => {
  const source = [3, 2, 1];
  async function placesOf(emitter: object, time: number) {
    const world = createWorld(cpu({ wasm: false }));
    const params = { goal: { default: [2, 1, 0], space: 'world' } };
    const effect = await world.load({
      version: 1,
      params,
      emitters: [{ spawn: { bursts: [{ count: 1 }] }, lifetime: 99, ...emitter }],
    });
    const instance = world.spawn(effect, { position: source });
    world.update(time);
    return (await instance.read()).emitters[0].particles[0].position;
  }
  const pulled = [
    { type: 'attractor', center: [1, 2, 0.5], value: 5, softness: 1 },
    { type: 'drag', value: 4 },
  ];

  test.each([
    ['Shape: position', { position: [1, 2, 3] }, 0],
    ['Shape: position', { position: 'vec3(1, 2, 3)', shape: { type: 'point', transform } }, 0],
    ['Shape: to', { position: [1, 0, 0], shape: { type: 'line', to: [1, 2, 3], sweep: 1, transform } }, 0],
    ['Shape: radius', { shape: { type: 'ring', radius: 2, sweep: 0, transform } }, 0],
    ['Transform: position', {}, 0],
    ['Arrive: target', { arrive: { target: 'vec2(1, 2)', progress: 1 } }, 0.1],
    ['Arrive: target', { arrive: { target: 'goal', progress: 1 } }, 0.1],
    ['Arrive: target', { arrive: { target: 'goal + vec3(0, 1, 0)', progress: 1 } }, 0.1],
    ['Attractor force: center', { forces: pulled }, 15],
  ])('%s of %j', async (label, keys, time) => {
    const emitter = { transform, ...keys };
    expect(worldPointOf(named(emitter, label, source))).toEqual(near(await placesOf(emitter, time)));
  });

  test('a collider in world space follows neither the transform nor the source', () => {
    const colliders = [
      { type: 'box', center: [1, 2, 3], size: [4, 1, 1], rotation: [0, 0, 90], space: 'world' },
    ];
    expect(worldPointOf(named({ transform, colliders }, 'Box collider: size x', source))).toEqual(
      near([1, 4, 3]),
    );
  });
});

describe.each(Object.entries(CAMERAS))('under the %s camera', (_, camera) => {
  const projection = new Projection(camera, SIZE);
  const handles = all({
    transform,
    shape: { type: 'cone', radius: 1, length: 2 },
    colliders: [
      { type: 'box', size: 2, rotation: [0, 30, 0] },
      { type: 'capsule', center: [1, 0, 0] },
    ],
    draw: [{}, { type: 'beam', to: [1, 1, 1] }],
  });
  const pixelOf = (handle, value = handle.value) => projection.pixelOf(worldPointOf({ ...handle, value }));

  test('a place stays under the pointer', () => {
    const places = handles.filter(({ size }) => !size);
    expect(places).toHaveLength(5);
    for (const handle of places) {
      const goal = [500, 100];
      expect(pixelsBetween(pixelOf(handle, follow(handle, { goal }, projection)), goal)).toBeLessThan(3);
    }
  });

  test('a size, or a place on an axis, changes in that one number', () => {
    for (const handle of handles) {
      const component = handle.size?.component ?? 1;
      if (!headingOf(handle, projection, 1)) continue;
      const wanted = handle.value.with(component, handle.value[component] * 1.5 + 1);
      const got = follow(
        handle,
        { goal: pixelOf(handle, wanted), axis: handle.size ? undefined : 1 },
        projection,
      );
      expect(got.with(component, 0)).toEqual(wanted.with(component, 0));
      expect(pixelsBetween(pixelOf(handle, got), pixelOf(handle, wanted))).toBeLessThan(2);
    }
  });
});

test('on the flat stage only the rotation about z shows, and it follows the pointer all the way round', () => {
  const turns = all({ shape: { type: 'cone' } }).filter(({ size }) => size?.isTurn);
  expect(layOut(turns, undefined, flat).map(({ handle }) => handle.label)).toEqual(['Shape: rotation z']);
  // It starts at 45°, between x and y.
  expect(follow(turns[2], { goal: [400, 0] }, flat)).toEqual([0, 0, 45]);
  expect(follow(turns[2], { goal: [400, 490] }, flat)).toEqual([0, 0, -135]);
});

test("a plane's normal points at the pointer, and is written one unit long", () => {
  const normal = named({ colliders: [{ type: 'plane', normal: [0, 5, 0] }] }, 'Plane collider: normal');
  expect(follow(normal, { goal: [490, 130] }, flat)).toEqual(near([0.6, 0.8, 0]));
  expect(follow(normal, { goal: [400, 250] }, flat)).toEqual([0, 5, 0]);
});

test("a vortex's radius lies across its axis", () => {
  const forces = [{ type: 'vortex', center: [1, 1, 0], axis: [0, 0, 2], radius: 3 }];
  const [x, y, z] = worldPointOf(named({ forces }, 'Vortex force: radius'));
  expect([Math.hypot(x - 1, y - 1), z]).toEqual(near([3, 0]));
});

test('a line that passes the eye is cut off, and not mirrored', () => {
  const projection = new Projection({ ...CAMERAS.perspective, view: CAMERAS.flat.view }, SIZE);
  expect(projection.pixelOf([1, 0, 1])).toBeUndefined();
  expect(
    projection.pathOf([
      [1, 0, 1],
      [1, 0, -1],
    ]),
  ).toBe('M25400.0 250.0L650.0 250.0');
});

test('what moves is rounded, the rest keeps its digits, and a size stops at 0', () => {
  const emitter = { position: [0.12345, 0.12345, 0.12345], shape: { type: 'sphere' } };
  const [place, radius] = all(emitter);
  const [x, y] = flat.pixelOf(place.value);
  expect(follow(place, { goal: [x + 57, y] }, flat)).toEqual([1.26, 0.12345, 0.12345]);
  expect(follow(place, { goal: [x + 57, y], isCoarse: true }, flat)).toEqual([1.3, 0.12345, 0.12345]);
  expect(follow(radius, { goal: [0, y] }, flat)).toEqual([0]);
});

test('handles at one point are drawn apart, and a size that points at the eye is left out', () => {
  const emitter = { shape: { type: 'box' }, colliders: [{ type: 'plane' }], forces: [{ type: 'attractor' }] };
  const shown = all(emitter).filter(({ shownWith }) => !shownWith);
  const knobs = layOut(shown, [400, 250], flat).map(({ knob }) => knob);
  expect(knobs).toHaveLength(6);
  knobs.forEach((knob, i) => {
    for (const other of [[400, 250], ...knobs.slice(0, i)])
      expect(pixelsBetween(knob, other)).toBeGreaterThan(14);
  });
});

describe('a drag', () => {
  const textWith = (radius: string) =>
    `{ "emitters": [{\n  // A ball\n  "shape": { "type": "sphere", "radius": ${radius} /* wide */ }\n}] }`;
  function open(radius: string, label = 'Shape: radius') {
    replaceText(textWith(radius));
    return bindingOf(named(valueAt(['emitters', 0]), label), PARAMS);
  }

  test('is one step, and keeps the comments', () => {
    const change = open('1').begin();
    for (const radius of [2, 3]) change.set([radius]);
    change.end();
    expect(text.value).toBe(textWith('3'));
    undo();
    expect(text.value).toBe(textWith('1'));
  });

  test('back to its start leaves no new key and no step', () => {
    const change = open('1', 'Shape: position').begin();
    change.set([1, 0, 0]);
    change.set([0, 0, 0]);
    change.end();
    expect([text.value, canUndo.value]).toEqual([textWith('1'), false]);
  });

  test('does not overwrite a text that has changed meanwhile', () => {
    const change = open('1').begin();
    change.set([2]);
    replaceText(textWith('7'), { keepHistory: true });
    change.set([1]);
    change.end();
    expect(text.value).toBe(textWith('7'));
  });

  test('of a param moves its slider, within its limits', () => {
    open('"girth"').begin().set([5]);
    expect([text.value, paramValues.value]).toEqual([textWith('"girth"'), { girth: 2 }]);
  });

  test.each([
    ['"2 * girth"', 'an expression'],
    ['{ "min": 1, "max": 2 }', 'a range'],
  ])('of %s is refused', (radius, mode) => expect(open(radius).refusal).toContain(`radius is ${mode}`));
});
