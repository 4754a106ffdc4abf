import { createLayer, type LayerOptions } from 'iskra/three';
import * as THREE from 'three';
import { WebGPURenderer } from 'three/webgpu';
import { afterEach, beforeEach, describe, expect, onTestFinished, vi } from 'vitest';
import { squares } from '../gpu/scenery.js';

export const SIDE = 32;
export const [BLACK, RED, GREEN, BLUE, WHITE] = [0, 0xff0000, 0xff00, 0xff, 0xffffff].map((hex) =>
  [16, 8, 0].map((shift) => (hex >> shift) & 255),
);
const KINDS = ['WebGLRenderer', 'WebGPURenderer', 'WebGPURenderer on WebGL2'] as const;
export type Kind = (typeof KINDS)[number];
export type Renderer = THREE.WebGLRenderer | WebGPURenderer;

/** A `WebGPURenderer` is left for `createLayer` to start. */
function newRenderer(kind: Kind, settings: object = {}): Renderer {
  const renderer =
    kind === 'WebGLRenderer'
      ? new THREE.WebGLRenderer(settings)
      : new WebGPURenderer({ ...settings, forceWebGL: kind !== 'WebGPURenderer' });
  renderer.setSize(SIDE, SIDE);
  renderer.setClearColor(0, 1);
  return renderer;
}

const renderers = new Map<string, Renderer>();

/** Renderers are slow to start, so tests with the same settings share one. */
function sharedRenderer(kind: Kind, settings: object): Renderer {
  const key = JSON.stringify([kind, settings]);
  if (!renderers.has(key)) renderers.set(key, newRenderer(kind, settings));
  return renderers.get(key)!;
}

/** What the page would show, at once after a render. `at` takes x and y from the centre, with y up. */
function readCanvas(canvas: HTMLCanvasElement) {
  const { width, height } = canvas;
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  context.drawImage(canvas, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const rgba = (x = 0, y = 0) => {
    const first = 4 * ((height / 2 - 1 - y) * width + width / 2 + x);
    return [...data.subarray(first, first + 4)];
  };
  return { width, height, data, rgba, at: (x = 0, y = 0) => rgba(x, y).slice(0, 3) };
}

/** A layer in a scene. The camera has a field of view of 90°, and sees a unit at z = 0 as a pixel. */
export async function stage(kind: Kind, settings: object = {}, options?: LayerOptions) {
  const renderer = sharedRenderer(kind, settings);
  const layer = await createLayer(renderer, options);
  const scene = new THREE.Scene().add(layer);
  const camera = new THREE.PerspectiveCamera(90, 1, 1, 100);
  camera.position.z = SIDE / 2;
  onTestFinished(async () => {
    layer.dispose();
    renderer.toneMapping = THREE.NoToneMapping;
    renderer.toneMappingExposure = 1;
    renderer.setClearColor(0, 1);
    renderer.setPixelRatio(1);
    renderer.setViewport(0, 0, SIDE, SIDE);
    renderer.autoClear = true;
    renderer.outputColorSpace = THREE.SRGBColorSpace;
    const context = renderer.getContext();
    if (context instanceof WebGL2RenderingContext) expect(context.getError()).toBe(0);
  });
  const read = () => readCanvas(renderer.domElement);
  return {
    renderer,
    layer,
    scene,
    camera,
    read,
    shoot: () => (renderer.render(scene, camera), read()),
    async play(file: object, textures = {}) {
      const fx = layer.world.spawn(await layer.world.load(file, { textures }), { seed: 0 });
      layer.world.update(0.1);
      return fx;
    },
  };
}

export function wall(side: number, [x, y, z]: number[], material: THREE.MeshBasicMaterialParameters) {
  const mesh = new THREE.Mesh(new THREE.PlaneGeometry(side, side), new THREE.MeshBasicMaterial(material));
  mesh.position.set(x, y, z);
  return mesh;
}

/** The colours where a red wall is just before a white particle, and where one is just behind it. */
export async function lookAtWalls(kind: Kind, settings: object) {
  const { scene, play, shoot } = await stage(kind, settings);
  await play(squares({ size: 20 }));
  scene.add(wall(6, [-5, 0, 0.2], { color: 'red' }), wall(6, [5, 0, -0.2], { color: 'red' }));
  const { at } = shoot();
  return [at(-5, 0), at(5, 0)];
}

export function expectColor(got: number[], wanted: number[], tolerance = 1) {
  const gap = Math.max(...wanted.map((byte, i) => Math.abs(byte - got[i])));
  expect(gap, `got ${got}, wanted ${wanted}`).toBeLessThanOrEqual(tolerance);
}

/** three reports a failed shader or a validation error on the console, and goes on. */
export function onEachRenderer(tests: (kind: Kind) => void) {
  describe.each(KINDS)('%s', (kind) => {
    beforeEach(() => void vi.spyOn(console, 'error').mockClear());
    afterEach(() => expect(vi.mocked(console.error).mock.calls).toEqual([]));
    tests(kind);
  });
}
