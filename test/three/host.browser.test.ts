import * as iskraThree from 'iskra/three';
import * as THREE from 'three';
import { expect, it } from 'vitest';
import page from '../../docs/three.md?raw';
import { callsDuring, COMPILES, leftOver, namesOf, READBACKS } from '../gpu/calls.js';
import { fireworks } from '../gpu/effects.js';
import { squares } from '../gpu/scenery.js';
import { onEachRenderer, stage, wall, WHITE } from './stage.js';

const { createLayer } = iskraThree;
const nextFrame = () => new Promise(requestAnimationFrame);

onEachRenderer((kind) => {
  it("leaves the scene's other pixels as they are, shadows too", async () => {
    const { renderer, scene, layer, play, shoot } = await stage(kind, { stencil: true });
    renderer.shadowMap.enabled = layer.castShadow = true;
    const sun = Object.assign(new THREE.DirectionalLight(), { castShadow: true });
    sun.position.set(-8, 0, 8);
    sun.shadow.mapSize.set(32, 32);
    const floor = new THREE.Mesh(new THREE.PlaneGeometry(40, 40), new THREE.MeshLambertMaterial());
    floor.receiveShadow = true;
    scene.add(sun, floor.translateZ(-6));
    // The same pipeline and blending before the layer and after it, where a stale cache would show.
    const glass = wall(10, [7, 7, 0], { color: 'red', transparent: true, opacity: 0.5, depthWrite: false });
    scene.add(Object.assign(glass, { renderOrder: -1 }));
    scene.add(Object.assign(glass.clone().translateY(-9), { renderOrder: 1 }));
    const rightHalf = () => shoot().data.filter((_, i) => Math.floor(i / 4) % 32 >= 16);
    rightHalf();
    await nextFrame();
    const [before, left] = [rightHalf(), shoot().at(-5, 0)];
    await play(squares({ position: [-5, 0, 0], color: '#00ff00', draw: { blend: 'multiply' } }));
    await nextFrame();
    expect(rightHalf()).toEqual(before);
    expect(shoot().at(-5, 0)).toEqual([0, left[1], 0]);
    expect(left[0]).toBeGreaterThan(50);
  });

  it('takes an effect and its textures as they are at the call', async () => {
    const { layer, shoot } = await stage(kind);
    const texels = Uint8Array.of(255, 255, 255, 255);
    const file = squares({ color: '#ffffff', draw: { texture: 'dot' } });
    const loading = layer.world.load(file, { textures: { dot: new THREE.DataTexture(texels, 1, 1) } });
    texels.fill(0);
    file.emitters.length = 0;
    layer.world.spawn(await loading);
    layer.world.update(0.1);
    expect(shoot().at(0, 0)).toEqual(WHITE);
  });

  it('compiles nothing after load and reads nothing back', async () => {
    const { renderer, scene, camera, layer, shoot } = await stage(kind);
    renderer.render(new THREE.Scene(), camera);
    const effect = await layer.world.load(
      squares({}, { forces: [{ type: 'acceleration', value: '-position' }] }),
    );
    const calls = await callsDuring(() => {
      layer.world.spawn(effect);
      layer.world.update(0.1);
      expect(shoot().at()).toEqual(WHITE);
    });
    expect([...namesOf(calls, COMPILES), ...namesOf(calls, READBACKS)]).toEqual([]);
    await renderer.compileAsync(scene, camera);
    expect(shoot().at()).toEqual(WHITE);
  });

  it('gives back every GPU object on dispose', async () => {
    const { renderer, scene, camera } = await stage(kind);
    renderer.render(scene, camera);
    const memory = { ...renderer.info.memory };
    const calls = await callsDuring(async () => {
      const layer = await createLayer(renderer);
      layer.world.spawn(await layer.world.load(fireworks));
      layer.world.update(0.3);
      renderer.render(scene.add(layer), camera);
      layer.dispose();
      expect(layer.parent).toBeNull();
    });
    expect(namesOf(calls, /^create(Buffer|Texture)$/)).not.toEqual([]);
    expect(leftOver(calls)).toEqual([]);
    expect(renderer.info.memory).toEqual(memory);
  });

  it("plays the manual's first snippet", async () => {
    const { renderer, scene, camera, read } = await stage(kind);
    const [, code] = /```js\n(.*?)```/s.exec(page)!;
    expect(code.trimEnd().split('\n').length).toBeLessThanOrEqual(10);
    const modules = { 'iskra/three': iskraThree, 'iskra/presets': await import('iskra/presets') };
    const body = code.replace(/import (\{.*\}) from ('.*')/g, 'const $1 = modules[$2]');
    const run = new Function('modules', 'renderer', 'scene', 'camera', `return (async () => {${body}})()`);
    await run(modules, renderer, scene, camera);
    camera.position.z = 2;
    const isLit = () => read().data.some((byte, i) => i % 4 === 0 && byte > 100);
    try {
      let frames = 0;
      do await nextFrame();
      while (!isLit() && ++frames < 60);
      expect(frames, 'dark frames').toBeLessThan(60);
    } finally {
      renderer.setAnimationLoop(null);
      scene.children.at(-1)!.dispose();
    }
  });
});

it('goes on from its own time when the context of a WebGLRenderer is restored', async () => {
  const { renderer, layer, play, shoot } = await stage('WebGLRenderer', { depth: true });
  await play(squares({ size: 2, velocity: [10, 0, 0] }));
  for (const change of ['Loss', 'Restore']) {
    const event = change === 'Loss' ? 'webglcontextlost' : 'webglcontextrestored';
    const told = new Promise((done) => renderer.domElement.addEventListener(event, done));
    renderer[`forceContext${change}`]();
    await told;
    await new Promise((done) => setTimeout(done));
    if (change === 'Loss') layer.world.update(0.7);
  }
  renderer.getContext().getError();
  await expect.poll(() => shoot().at(8, 0), { timeout: 20_000 }).toEqual(WHITE);
});
