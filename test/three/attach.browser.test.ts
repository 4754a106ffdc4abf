import { cpu } from 'iskra';
import * as THREE from 'three';
import { expect, it } from 'vitest';
import { burst, effectOf, paramsOf, xsOf } from '../conformance/stage.js';
import { onEachRenderer, stage } from './stage.js';

const falling = { spawn: { rate: 4 }, lifetime: 2, position: [1, 0, 0], velocity: 'vec3(0, -fall, 0)' };
const SNOW = {
  version: 1,
  prewarm: 3,
  ...paramsOf({ fall: 1 }),
  emitters: [
    { name: 'world', ...falling },
    { name: 'local', ...falling, space: 'local' },
  ],
};
const QUARTER_TURN = [0, 0, Math.SQRT1_2, Math.SQRT1_2];

const particlesIn = async (fx) => (await fx.read()).emitters.flatMap(({ particles }) => particles);

async function expectSame(fx, twin) {
  const [got, wanted] = await Promise.all([fx, twin].map(particlesIn));
  expect(wanted.length).toBeGreaterThan(0);
  expect(got.map(({ position }) => position)).toEqual(
    wanted.map(({ position }) => position.map((x) => expect.closeTo(x, 3))),
  );
}

onEachRenderer((kind) => {
  async function setUp(file: object, options?) {
    const { scene, layer } = await stage(kind, {}, options);
    const [parent, object] = [new THREE.Group(), new THREE.Object3D()];
    scene.add(parent.add(object));
    const effect = await layer.world.load(file);
    const spawn = (options = {}) => layer.world.spawn(effect, { seed: 1, ...options });
    return { layer, parent, object, spawn };
  }

  it.each([undefined, cpu()])('prewarms and seeks where the object is, with back end %#', async (backend) => {
    const { layer, parent, object, spawn } = await setUp(SNOW, { backend });
    object.position.x = 50;
    const fx = spawn();
    const detach = layer.attach(fx, object);
    expect(new Set(xsOf(await particlesIn(fx)))).toEqual(new Set([51]));

    parent.rotateZ(Math.PI / 2).scale.setScalar(2);
    layer.position.x = 7;
    const there = { position: [-7, 100, 0], rotation: QUARTER_TURN, scale: 2 };
    const twin = spawn(there);
    for (const one of [fx, twin]) one.seek(3);
    await expectSame(fx, twin);

    detach();
    object.position.x = 0;
    fx.seek(3);
    await expectSame(fx, twin);
  });

  it('keeps what was done between the spawn and the attach', async () => {
    const { layer, object, spawn } = await setUp(SNOW);
    object.position.x = 50;
    const [fx, twin, skipped] = [spawn(), spawn({ position: [50, 0] }), spawn()];
    for (const one of [fx, twin]) {
      one.seek(0.6);
      one.set('fall', 5);
      one.emit(2, { position: [9, 9] });
      one.stop();
    }
    skipped.skip();
    for (const one of [fx, skipped]) layer.attach(one, object);
    layer.world.update(0.5);
    await expectSame(fx, twin);
    expect(skipped.isFinished).toBe(true);
  });

  it('leaves the particles of an instance that has played before it is attached', async () => {
    const { layer, object, spawn } = await setUp(effectOf({ spawn: burst(1), lifetime: 9 }, { prewarm: 1 }));
    const fx = spawn();
    layer.world.update(0.1);
    layer.attach(fx, object.translateX(50));
    expect(xsOf(await particlesIn(fx))).toEqual([0]);
  });

  it('emits where the object is now, and still trails from where it was', async () => {
    const shot = { position: [1, 0, 0], lifetime: 9 };
    const emitters = [
      { name: 'world', ...shot },
      { name: 'local', ...shot, space: 'local' },
      { name: 'trail', spawn: { perDistance: 0.2 }, lifetime: 9 },
    ];
    const { layer, object, spawn } = await setUp({ version: 1, emitters });
    const [fx, twin] = [spawn(), spawn()];
    layer.attach(fx, object);
    layer.world.update(0.1);
    object
      .translateX(50)
      .rotateZ(Math.PI / 2)
      .scale.setScalar(2);
    fx.emit(1);
    fx.emit(1, { emitter: 'local' });
    fx.emit(1, { emitter: 'local', position: [20, 0] });
    twin.setScale(2);
    twin.moveTo([50, 0]);
    layer.world.update(0.1);
    const particles = await particlesIn(fx);
    const near = (x, y) => [x, y, 0].map((value) => expect.closeTo(value, 3));
    const places = particles.map(({ position }) => position);
    expect(places.slice(0, 3)).toEqual([near(50, 2), near(50, 2), near(20, 2)]);
    expect(places.length).toBeGreaterThan(6);
    expect(xsOf(particles.slice(3))).toEqual(xsOf(await particlesIn(twin)));
  });

  it('starts a finished one-shot again where the object is now', async () => {
    const { layer, object, spawn } = await setUp(effectOf({ spawn: burst(1) }));
    const fx = spawn();
    layer.attach(fx, object);
    layer.world.update(2);
    object.position.x = 50;
    fx.start();
    layer.world.update(0.1);
    expect(xsOf(await particlesIn(fx))).toEqual([50]);
  });
});
