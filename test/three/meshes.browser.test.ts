import { cpu } from 'iskra';
import * as THREE from 'three';
import { expect, it } from 'vitest';
import { burst } from '../conformance/stage.js';
import { expectAlike, squares } from '../gpu/scenery.js';
import { BLUE, expectColor, GREEN, onEachRenderer, RED, stage, wall } from './stage.js';

/** Red grows to the right and green upwards, so every face shows which way it lies. */
function slopes() {
  const data = Uint8Array.from(
    { length: 4 * 64 },
    (_, i) => [((i >> 2) % 8) * 36, (i >> 5) * 36, 128, 255][i % 4],
  );
  return Object.assign(new THREE.DataTexture(data, 8, 8), {
    needsUpdate: true,
    colorSpace: THREE.SRGBColorSpace,
  });
}

const GEOMETRIES = {
  cube: new THREE.BoxGeometry(),
  sphere: new THREE.SphereGeometry(0.5, 32, 16),
  cylinder: new THREE.CylinderGeometry(0.5, 0.5, 1, 32),
  cone: new THREE.ConeGeometry(0.5, 1, 32),
  knot: new THREE.TorusKnotGeometry(0.3, 0.1, 32, 6),
};

const cube = (keys = {}, draw = {}) => ({ ...keys, draw: { type: 'mesh', ...draw } });

onEachRenderer((kind) => {
  it.each(kind === 'WebGLRenderer' ? Object.keys(GEOMETRIES) : ['cube'])(
    'draws a %s as three does',
    async (mesh) => {
      const { layer, scene, shoot } = await stage(kind, {}, mesh === 'knot' ? { backend: cpu() } : {});
      const map = slopes();
      const file = squares(
        cube(
          { size: [18, 13, 9], position: [1, -1, 0] },
          { mesh, texture: 'map', orientation: [50, -35, 20] },
        ),
      );
      const effect = await layer.world.load(file, { textures: { map }, meshes: { knot: GEOMETRIES.knot } });
      const frame = new THREE.Group();
      frame.rotation.set(0, 0, 0.4);
      frame.scale.setScalar(1.2);
      layer.attach(layer.world.spawn(effect), frame);
      layer.world.update(0.1);
      const got = shoot();

      const twin = new THREE.Mesh(GEOMETRIES[mesh], new THREE.MeshBasicMaterial({ map }));
      twin.position.set(1, -1, 0);
      twin.rotation.set(...([50, -35, 20].map(THREE.MathUtils.degToRad) as [number, number, number]));
      twin.scale.set(18, 13, 9);
      scene.remove(layer).add(frame.add(twin));
      expectAlike(got, shoot(), { mean: 1, worst: 2, strays: 0.01 });
    },
  );

  it.each([
    ['mesh', 'its object'],
    ['quad', 'its object'],
    ['quad', 'its layer'],
  ])('mirrors and shears a %s with %s, as three does', async (type, carrier) => {
    const { layer, scene, shoot } = await stage(kind);
    const map = slopes();
    const size = type === 'mesh' ? [16, 12, 8] : [32, 26];
    const draw = { type, texture: 'map', orientation: [30, -25, 20], blend: 'opaque' };
    const effect = await layer.world.load(squares({ size, position: [2, -1, 0], draw }), {
      textures: { map },
    });
    const [parent, frame] = [new THREE.Group(), new THREE.Group()];
    parent.scale.set(-1.4, 0.7, 1);
    frame.rotation.set(0, 0.2, 0.6);
    scene.add(parent.add(frame));
    const fx = layer.world.spawn(effect);
    if (carrier === 'its layer') frame.add(layer);
    else layer.attach(fx, frame);
    layer.world.update(0.1);
    const got = shoot();

    const geometry = type === 'mesh' ? GEOMETRIES.cube : new THREE.PlaneGeometry();
    const twin = new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ map }));
    twin.position.set(2, -1, 0);
    twin.rotation.set(...([30, -25, 20].map(THREE.MathUtils.degToRad) as [number, number, number]));
    twin.scale.set(size[0], size[1], size[2] ?? 1);
    layer.removeFromParent();
    frame.add(twin);
    expectAlike(got, shoot(), { mean: 1, worst: 2, strays: 0.01 });
  });

  it.each([
    ['the GPU', {}],
    ['the CPU', { backend: cpu() }],
  ])('draws the last of many meshes from %s, and hides the blended behind them', async (_, options) => {
    const { play, shoot } = await stage(kind, {}, options);
    const many = { spawn: burst(400), position: 'vec3((399 - index) * 100, 0, 0)', color: '#ff000040' };
    const [behind, before] = [
      { size: 30, position: [0, 0, -6], color: '#00ff00' },
      { size: 2, position: [2, 2, 6], color: '#0000ff' },
    ];
    await play(squares(behind, before, cube(many)));
    const { at } = shoot();
    expect([at(-2, -2), at(-9, 0), at(3, 3)]).toEqual([RED, GREEN, BLUE]);
  });

  it('cuts clear texels out of an opaque billboard, and blends a solid once', async () => {
    const { play, shoot, scene } = await stage(kind);
    scene.add(wall(60, [0, 0, -10], { color: 'blue' }));
    const mine = { width: 2, height: 1, data: Uint8Array.of(255, 0, 0, 200, 255, 0, 0, 50) };
    const cutOut = { position: [0, 8, 0], draw: { texture: 'mine', filter: 'nearest', blend: 'opaque' } };
    await play(squares(cutOut, cube({ position: [0, -6, 0], color: '#00000080' }, { blend: 'alpha' })), {
      mine,
    });
    const { at } = shoot();
    expect([at(-2, 8), at(2, 8)]).toEqual([RED, BLUE]);
    expectColor(at(0, -6), [0, 0, kind === 'WebGLRenderer' ? 127 : 187]);
  });
});
