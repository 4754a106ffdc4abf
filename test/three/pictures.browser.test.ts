import * as THREE from 'three';
import { expect, it } from 'vitest';
import { burst } from '../conformance/stage.js';
import { squares } from '../gpu/scenery.js';
import { BLACK, BLUE, GREEN, onEachRenderer, RED, stage, WHITE } from './stage.js';

const bytes = Uint8ClampedArray.from([RED, GREEN, BLUE, WHITE].flatMap((color) => [...color, 255]));
const quarters = new ImageData(bytes, 2);

function canvasOfQuarters() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 2, height: 2 });
  canvas.getContext('2d')!.putImageData(quarters, 0, 0);
  return canvas;
}

const TEXTURES: Record<string, () => THREE.Texture | Promise<THREE.Texture>> = {
  'an image': () => new THREE.TextureLoader().loadAsync(canvasOfQuarters().toDataURL()),
  'an image on its way': () =>
    new THREE.Texture(Object.assign(new Image(), { src: canvasOfQuarters().toDataURL() })),
  'a canvas': () => new THREE.CanvasTexture(canvasOfQuarters()),
  'an ImageBitmap': async () => new THREE.Texture(await createImageBitmap(quarters)),
  'a DataTexture': () => new THREE.DataTexture(new Uint8Array(bytes), 2, 2),
};

/** Each is played for 0.1 s, and lights the first pixel and not the second. */
const TYPES: Record<string, [Parameters<typeof squares>[0], number[], number[]]> = {
  billboard: [{ size: [12, 2], rotation: 90 }, [0, 5], [5, 0]],
  stretched: [{ size: 2, velocity: [10, 0, 0], draw: { type: 'stretched', stretch: 1 } }, [5, 0], [1, 3]],
  quad: [{ size: [12, 2], draw: { type: 'quad' } }, [5, 0], [0, 5]],
  ribbon: [
    { size: 4, spawn: burst(3), position: 'vec3(index * 5, 0, 0)', draw: { type: 'ribbon' } },
    [7, 0],
    [7, 4],
  ],
  trail: [{ size: 4, velocity: [120, 0, 0], draw: { type: 'trail', length: 0.09 } }, [7, 0], [7, 4]],
};

const textured = (draw = {}) => squares({ size: 16, draw: { texture: 'mine', ...draw } });

onEachRenderer((kind) => {
  it.each(Object.keys(TYPES))('draws a %s', async (type) => {
    const [emitter, lit, dark] = TYPES[type];
    const { play, shoot } = await stage(kind);
    await play(squares(emitter));
    const { at } = shoot();
    expect([at(...lit), at(...dark)]).toEqual([WHITE, BLACK]);
  });

  it("draws a frame of a flipbook from three's texture", async () => {
    const { play, shoot } = await stage(kind);
    const flipbook = { columns: 2, rows: 2, fps: 1, offset: 1 };
    await play(textured({ flipbook }), { mine: await TEXTURES['a canvas']() });
    expect(shoot().at()).toEqual(GREEN);
  });

  it('keeps the hard edges of a texture with nearest filtering', async () => {
    const { play, shoot } = await stage(kind);
    await play(textured(), {
      mine: Object.assign(await TEXTURES['a canvas'](), { magFilter: THREE.NearestFilter }),
    });
    const { at } = shoot();
    expect([at(-1, 0), at(0, 0), at(-1, -1), at(0, -1)]).toEqual([RED, GREEN, BLUE, WHITE]);
  });

  it.each(kind === 'WebGLRenderer' ? Object.keys(TEXTURES) : ['an image'])(
    'shows %s upright with flipY, and upside down without',
    async (source) => {
      const { play, shoot } = await stage(kind);
      for (const flipY of [true, false]) {
        await play(textured(), { mine: Object.assign(await TEXTURES[source](), { flipY }) });
        const { at } = shoot();
        const corners = [at(-6, 5), at(5, 5), at(-6, -6), at(5, -6)];
        expect(corners).toEqual(flipY ? [RED, GREEN, BLUE, WHITE] : [BLUE, WHITE, RED, GREEN]);
      }
    },
  );
});

const HALF_ORANGE = new ImageData(Uint8ClampedArray.of(200, 100, 0, 128), 1);

it.each([
  ['on upload', async () => new THREE.DataTexture(HALF_ORANGE.data, 1, 1)],
  [
    'as a bitmap',
    async () => new THREE.Texture(await createImageBitmap(HALF_ORANGE, { premultiplyAlpha: 'premultiply' })),
  ],
])('multiplies by alpha once for a texture that is premultiplied %s', async (_, create) => {
  const { play, shoot } = await stage('WebGLRenderer');
  await play(textured(), { mine: Object.assign(await create(), { premultiplyAlpha: true }) });
  expect(shoot().at()).toEqual([100, 50, 0]);
});

it.each([
  [new THREE.Texture(), 'loadAsync'],
  [new THREE.WebGLRenderTarget(2, 2).texture, 'only on the GPU'],
  [new THREE.DataTexture(new Float32Array(4), 1, 1, THREE.RGBAFormat, THREE.FloatType), 'UnsignedByteType'],
])('refuses a texture that it cannot read: %#', async (mine, cause) => {
  const { play } = await stage('WebGLRenderer');
  await expect(play(textured(), { mine })).rejects.toThrow(new RegExp(`the texture "mine": .*${cause}`));
});
