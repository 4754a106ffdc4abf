import { cpu } from 'iskra';
import { createLayer } from 'iskra/three';
import * as THREE from 'three';
import { expect, it } from 'vitest';
import { squares } from '../gpu/scenery.js';
import {
  BLACK,
  BLUE,
  expectColor,
  GREEN,
  lookAtWalls,
  onEachRenderer,
  RED,
  SIDE,
  stage,
  wall,
  WHITE,
} from './stage.js';

onEachRenderer((kind) => {
  it.each(['GPU', 'CPU'])('shows an opaque colour as it is written, simulated on the %s', async (where) => {
    const { play, shoot } = await stage(kind, {}, where === 'CPU' ? { backend: cpu() } : {});
    const fx = await play(squares({ color: '#cb70ff' }));
    expectColor(shoot().at(), [203, 112, 255]);
    const api = kind === 'WebGPURenderer' ? 'webgpu' : 'webgl2';
    expect(fx.effect.emitters[0].backend).toMatch(where === 'CPU' ? /cpu|wasm/ : api);
  });

  it("moves, turns and grows with its parent's transform", async () => {
    const { scene, layer, play, shoot } = await stage(kind);
    await play(squares({ size: 2, position: [4, 0, 0] }));
    const parent = new THREE.Group()
      .add(layer)
      .translateX(-5)
      .rotateZ(Math.PI / 2);
    parent.scale.setScalar(2);
    scene.add(parent);
    // 4 wide, about (-5, 8).
    const { at } = shoot();
    expect([at(-7, 6), at(-4, 9), at(-8, 8), at(-5, 10), at(4, 0)]).toEqual([
      WHITE,
      WHITE,
      BLACK,
      BLACK,
      BLACK,
    ]);
  });

  it('draws the particles of a layer and an emitter that are off screen', async () => {
    const { layer, play, shoot } = await stage(kind);
    layer.position.x = 500;
    await play(squares({ position: [-500, 0, 0] }));
    expect(shoot().at()).toEqual(WHITE);
  });

  it('culls to every camera that draws it, and draws an instance in the frame that one finds it', async () => {
    const { renderer, scene, camera, layer, play, shoot } = await stage(kind);
    const { effect } = await play(squares({ size: 4 }));
    const { world } = layer;
    for (const x of [500, 1000]) world.spawn(effect, { position: [x, 0, 0] });
    const mirror = camera.clone().translateX(500);
    for (let frame = 0; frame < 3; frame++) {
      renderer.render(scene, mirror);
      shoot();
      world.update(0.01);
      expect(world.stats).toMatchObject({ awake: 2, asleep: 1 });
    }
    camera.position.x = 1000;
    expect(shoot().at()).toEqual(WHITE);
  });

  it('carries an attached instance, and leaves its world-space particles behind', async () => {
    const { scene, layer, shoot } = await stage(kind);
    const file = squares(
      { size: 2, color: '#ff0000' },
      { size: 1, color: '#00ff00', position: [2, 0, 0], space: 'local' },
    );
    const ship = new THREE.Object3D().translateX(-6);
    scene.add(new THREE.Group().translateX(-4).add(ship));
    layer.position.y = 7;
    const detach = layer.attach(layer.world.spawn(await layer.world.load(file), { scale: 2 }), ship);
    layer.world.update(0.1);
    expect([shoot().at(-10, 0), shoot().at(-6, 0)]).toEqual([RED, GREEN]);

    ship
      .translateX(12)
      .rotateZ(Math.PI / 2)
      .scale.setScalar(2);
    layer.world.update(0.1);
    const { at } = shoot();
    expect([at(-10, 0), at(-6, 0), at(0, 6), at(3, 9), at(4, 8)]).toEqual([RED, BLACK, GREEN, GREEN, BLACK]);

    detach();
    ship.position.y = -10;
    layer.world.update(0.1);
    expect(shoot().at(2, 8)).toEqual(GREEN);
  });

  it.each([{}, { logarithmicDepthBuffer: true }, { antialias: true }])(
    'hides behind a wall and shows before one, with %o',
    async (settings) => expect(await lookAtWalls(kind, settings)).toEqual([RED, WHITE]),
  );

  it('obeys visible and layers, and stays out of a pass with an override material', async () => {
    const { scene, camera, layer, play, shoot } = await stage(kind);
    await play(squares({}));
    layer.visible = false;
    expect(shoot().at()).toEqual(BLACK);
    layer.visible = true;
    layer.layers.set(3);
    expect(shoot().at()).toEqual(BLACK);
    camera.layers.enable(3);
    expect(shoot().at()).toEqual(WHITE);
    scene.overrideMaterial = new THREE.MeshBasicMaterial();
    expect(shoot().at()).toEqual(BLACK);
  });

  it('takes its turn among transparent objects by renderOrder', async () => {
    const { scene, layer, play, shoot } = await stage(kind);
    await play(squares({}));
    scene.add(wall(6, [0, 0, 0], { color: 'blue', transparent: true, depthWrite: false }));
    layer.renderOrder = 1;
    expect(shoot().at()).toEqual(WHITE);
    layer.renderOrder = -1;
    expect(shoot().at()).toEqual(BLUE);
  });

  it("obeys its material's colour and depth test", async () => {
    const { scene, layer, play, shoot } = await stage(kind);
    await play(squares({}));
    scene.add(wall(6, [0, 0, 1], { color: 'blue' }));
    layer.material.setValues({ color: '#cb70ff', depthTest: false });
    expectColor(shoot().at(), [203, 112, 255]);
  });

  it('is seen by two cameras in one frame', async () => {
    const { renderer, scene, camera, play, read } = await stage(kind);
    await play(squares({ position: [0, 8, 0] }));
    const upsideDown = new THREE.OrthographicCamera(-16, 16, 16, -16).translateZ(5).rotateZ(Math.PI);
    renderer.autoClear = false;
    renderer.clear();
    [camera, upsideDown].forEach((each, i) => {
      renderer.setViewport((i * SIDE) / 2, 0, SIDE / 2, SIDE);
      renderer.render(scene, each);
    });
    const { at } = read();
    expect([at(-8, 8), at(-8, -8), at(8, 8), at(8, -8)]).toEqual([WHITE, BLACK, BLACK, WHITE]);
  });

  it('sizes in CSS pixels under a pixel ratio', async () => {
    const { renderer, play, shoot } = await stage(kind);
    renderer.setPixelRatio(2);
    await play(squares({ size: 4, draw: { sizeUnit: 'pixels' } }));
    const { at } = shoot();
    expect([at(3, 3), at(4, 3)]).toEqual([WHITE, BLACK]);
  });
});

it('refuses what is not a renderer, a back end, an instance or its own renderer', async () => {
  const { renderer, layer, scene, camera, play } = await stage('WebGLRenderer');
  await expect(createLayer(scene as never)).rejects.toThrow("takes three's WebGLRenderer or WebGPURenderer");
  await expect(createLayer(renderer, { backend: 'cpu' as never })).rejects.toThrow('such as cpu()');
  const fx = await play(squares({}));
  expect(() => layer.attach(fx, undefined as never)).toThrow('and an Object3D');
  expect(() => scene.clone()).toThrow('cannot be cloned');
  expect(layer.attach(camera).children).toEqual([camera]);
  expect(() => new THREE.WebGLRenderer().render(scene, camera)).toThrow('given to createLayer');
});

it('names the version of three whose renderer lacks what it needs', async () => {
  const { renderer } = await stage('WebGLRenderer');
  const changed = Object.create(renderer, { renderBufferDirect: { value: undefined } });
  await expect(createLayer(changed)).rejects.toThrow(
    `does not know this version of three (r${THREE.REVISION})`,
  );
});

it('gives isSolid to map colliders', async () => {
  const { layer, play } = await stage('WebGLRenderer', {}, { isSolid: (x) => x >= 3 });
  const fx = await play(
    squares({ position: [0.5, 0.5, 0], velocity: [10, 0, 0], colliders: [{ type: 'map' }] }),
  );
  layer.world.update(1);
  expect((await fx.read()).emitters[0].particles[0].position[0]).toBeLessThanOrEqual(3);
});
