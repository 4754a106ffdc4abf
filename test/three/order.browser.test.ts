import { cpu } from 'iskra';
import { createLayer } from 'iskra/three';
import * as THREE from 'three';
import { expect, inject, it, onTestFinished } from 'vitest';
import { centreOfLight, squares } from '../gpu/scenery.js';
import { BLUE, expectColor, GREEN, onEachRenderer, RED, stage, wall, WHITE } from './stage.js';

const red = squares({ color: '#ff0000' });
const blue = squares({ color: '#0000ff' });

/** A stage whose `spawn` plays a file at some places. */
async function scenery(...settings: Parameters<typeof stage>) {
  const made = await stage(...settings);
  const spawn = async (file: object, places: number[][], { world } = made.layer) => {
    const effect = await world.load(file);
    const all = places.map((position) => world.spawn(effect, { position }));
    world.update(0.1);
    return all;
  };
  const turnRound = () => {
    made.camera.position.z *= -1;
    made.camera.lookAt(0, 0, 0);
  };
  return { ...made, spawn, turnRound };
}

onEachRenderer((kind) => {
  /** Half of full light, as the canvas has it. */
  const half = kind === 'WebGLRenderer' ? 128 : 188;
  const simulators = kind === 'WebGPURenderer on WebGL2' && !inject('isThorough') ? ['GPU'] : ['GPU', 'CPU'];

  it.each(simulators)('blends instances from the %s by depth, for each camera', async (where) => {
    const { spawn, shoot, turnRound } = await scenery(kind, {}, where === 'CPU' ? { backend: cpu() } : {});
    const core = squares({ color: '#ff0000' }, { color: '#00ff00', size: 2 });
    await spawn(core, [
      [0, 0, 1],
      [2, 0, -2],
      [-9, 0, -2],
    ]);
    await spawn(blue, [
      [0, 0, -1],
      [-9, 0, 0],
    ]);
    const { at } = shoot();
    expect([at(0, 0), at(2, 0), at(-9, 0)]).toEqual([GREEN, RED, BLUE]);
    turnRound();
    const back = shoot();
    expect([back.at(-3, 0), back.at(0, 0), back.at(3, 0)]).toEqual([GREEN, RED, BLUE]);
  });

  it('draws each particle on its own side of half-clear glass, whichever layer it is in', async () => {
    const { renderer, scene, spawn, shoot, turnRound } = await scenery(kind);
    const other = await createLayer(renderer);
    onTestFinished(() => other.dispose());
    scene.add(
      wall(30, [0, 0, 0], {
        color: 'blue',
        transparent: true,
        opacity: 0.5,
        side: THREE.DoubleSide,
        forceSinglePass: true,
      }),
      other,
    );
    await spawn(red, [
      [-6, 0, 1],
      [6, 0, -1],
    ]);
    await spawn(squares({ size: 2, position: [-6, 0, 2] }), [[0, 0, 0]], other);
    const { at } = shoot();
    expect([at(-4, 0), at(-7, 0)]).toEqual([RED, WHITE]);
    expectColor(at(6, 0), [half, 0, half]);
    turnRound();
    expect(shoot().at(-6, 0)).toEqual(RED);
    expectColor(shoot().at(5, 0), [half, 0, half]);
  });

  it('shows through transmissive glass what is behind it', async () => {
    const { scene, spawn, shoot } = await scenery(kind);
    const glass = new THREE.MeshPhysicalMaterial({ color: '#00ff00', transmission: 1, roughness: 0, ior: 1 });
    // With no light at all, WebGPURenderer transmits nothing.
    scene.add(new THREE.Mesh(new THREE.PlaneGeometry(30, 30), glass), new THREE.AmbientLight());
    await spawn(squares({}), [
      [-6, 0, 1],
      [6, 0, -1],
    ]);
    const { at } = shoot();
    expect(at(-6, 0)).toEqual(WHITE);
    expectColor(at(6, 0), GREEN, 8);
  });

  it('keeps in one draw what only adds light, or does not overlap', async () => {
    const { layer, scene, spawn, shoot } = await scenery(kind);
    const places = (y: number, apart: number) =>
      [-2, -1, 0, 1, 2].map((i) => [i * apart, y, i / 10 + y / 500]);
    const pair = squares({ size: 1 }, { size: 0.5 });
    const light = squares({ draw: { blend: 'add' } });
    for (const y of [10, 6]) await spawn(pair, places(y, 4));
    for (const y of [-8, -9]) await spawn(light, places(y, 0));
    scene.add(wall(1, [0, 2, 0], { transparent: true }));
    shoot();
    expect(layer.world.stats.drawCalls).toBe(6);
  });

  it('draws opaque particles before all that is blended', async () => {
    const { spawn, shoot } = await scenery(kind);
    await spawn(squares({ color: '#ff0000', draw: { blend: 'opaque' } }, { size: 1, position: [0, 6, 0] }), [
      [0, 0, 0],
    ]);
    await spawn(squares({ color: '#0000ff', position: [0, 0, 3] }, { size: 1 }), [[0, 0, -1]]);
    expect(shoot().at()).toEqual(BLUE);
  });

  it('sorts the particles of a sorted emitter across instances', async () => {
    const { spawn, shoot } = await scenery(kind);
    const file = squares({
      spawn: { bursts: [{ time: 0, count: 2 }] },
      position: 'vec3(index * 3, 0, index * -4)',
      color: 'vec4(1 - index, 0, index, 1)',
      draw: { sort: 'depth' },
    });
    // The nearer instance's second particle is behind the farther one's first.
    await spawn(file, [
      [-6, 0, 1],
      [0, 0, 0],
    ]);
    expect(shoot().at(0, 0)).toEqual(RED);
  });

  it.each(simulators)('draws a slow drift from the %s smoothly, a million units out', async (where) => {
    const { layer, camera, spawn, shoot } = await scenery(
      kind,
      {},
      where === 'CPU' ? { backend: cpu() } : {},
    );
    const place = [1e6 + 0.3, -2e6, 3e6 + 0.1];
    // A pixel is 0.01 units.
    camera.position.fromArray(place).z += 0.16;
    Object.assign(camera, { near: 0.01 }).updateProjectionMatrix();
    await spawn(
      squares({ size: 0.04, velocity: [0.1, 0, 0], draw: { sort: where === 'CPU' ? 'depth' : 'none' } }),
      [place],
    );
    for (const pixels of [1, 2, 3, 4]) {
      const [x, y] = centreOfLight(shoot());
      expectColor([x, y], [16 + pixels, 16], 0.1);
      layer.world.update(0.1);
    }
  });
});
