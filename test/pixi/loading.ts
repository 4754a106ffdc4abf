import { Assets, BufferImageSource, Rectangle, Spritesheet, Texture } from 'pixi.js';
import { describe, expect, test } from 'vitest';
import { precompile } from '../../src/loading/precompile.js';
import { dot, expectColor, shoot, show, useApp, type Api } from './stage.js';

const [RED, GREEN, BLUE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];
const file = (name: string) => `${location.origin}/test/pixi/files/${name}`;

/** Three squares of 8 in a row. The last is packed trimmed: it is the left half of its frame. */
async function createSheet() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 24, height: 8 });
  const context = canvas.getContext('2d')!;
  [RED, GREEN, BLUE].forEach((color, i) => {
    context.fillStyle = `rgb(${color})`;
    context.fillRect(i * 8, 0, 8, 8);
  });
  const frame = (x: number) => ({ frame: { x, y: 0, w: 8, h: 8 } });
  const trim = { trimmed: true, sourceSize: { w: 16, h: 8 }, spriteSourceSize: { x: 0, y: 0, w: 8, h: 8 } };
  const sheet = new Spritesheet(Texture.from(canvas), {
    frames: { red: frame(0), green: frame(8), blue: { ...frame(16), ...trim } },
    animations: { back: ['green', 'red'] },
    meta: { scale: 1 },
  });
  await sheet.parse();
  return sheet;
}

export function describeLoading(api: Api) {
  describe('load', () => {
    const shared = useApp(api);
    const middle = () => shoot(shared.app).at(29, 32);

    test('takes a frame of an atlas, with nothing of its neighbours', async () => {
      const art = new Texture({
        source: (await createSheet()).textureSource,
        frame: new Rectangle(8, 0, 8, 8),
      });
      await show(shared.app, dot({}, { texture: 'art' }), { textures: { art } });
      for (const x of [24, 39]) expectColor(shoot(shared.app).at(x, 32), GREEN);
    });

    const textureOf = (texels: number[], options: object) =>
      new Texture({
        source: new BufferImageSource({
          resource: Uint8Array.from(texels),
          width: texels.length / 4,
          height: 1,
          format: 'rgba8unorm',
          ...options,
        }),
      });

    test.each([
      ['nearest', undefined, RED],
      ['linear', 'nearest', RED],
      ['nearest', 'linear', [143, 0, 112]],
    ])('samples a %s texture under the filter %s', async (scaleMode, filter, wanted) => {
      const art = textureOf([...RED, 255, ...BLUE, 255], { scaleMode });
      await show(shared.app, dot({}, { texture: 'art', filter }), { textures: { art } });
      expectColor(shoot(shared.app).at(31, 32), wanted);
    });

    test('adds the light of a premultiplied texel, as a sprite does', async () => {
      const art = textureOf([200, 100, 0, 0], { alphaMode: 'premultiplied-alpha' });
      await show(shared.app, dot({ color: '#202020' }));
      await show(shared.app, dot({}, { texture: 'art' }), { textures: { art } });
      expectColor(middle(), [232, 132, 32]);
    });

    test('plays a spritesheet over the life, with trimmed frames in their place', async () => {
      const textures = { art: await createSheet() };
      const { world } = await show(shared.app, dot({ lifetime: 3 }, { texture: 'art' }), { textures });
      expectColor(middle(), RED);
      world.update(1);
      expectColor(middle(), GREEN);
      world.update(1);
      expectColor(middle(), BLUE);
      expectColor(shoot(shared.app).at(36, 32), [0, 0, 0]);
    });

    test("finds a sheet's frames and animations by name", async () => {
      const textures = await createSheet();
      const still = await show(shared.app, dot({}, { texture: 'blue' }), { textures });
      expectColor(middle(), BLUE);
      still.destroy();
      const { world } = await show(shared.app, dot({}, { texture: 'back', flipbook: { fps: 2 } }), {
        textures,
      });
      expectColor(middle(), GREEN);
      world.update(0.5);
      expectColor(middle(), RED);
    });

    test('names the place of a texture that it cannot use', async () => {
      const art = await createSheet();
      const load = (draw: object) =>
        show(shared.app, dot({}, { texture: 'art', ...draw }), { textures: { art } });
      await expect(load({ flipbook: { columns: 3 } })).rejects.toThrow(
        /flipbook\.columns: a spritesheet brings/,
      );
      art.textures.red.destroy();
      await expect(load({})).rejects.toThrow(/draw\.texture: .*"art".*destroyed/);
    });

    test('takes an asset with comments, whose texture lies beside it', async () => {
      await show(shared.app, await Assets.load(file('commented.json')));
      expectColor(middle(), GREEN);
    });

    test("tells an asset's mistakes with their line, and sees changes to it", async () => {
      const asset = await Assets.load(file('mistaken.json'));
      await expect(show(shared.app, asset)).rejects.toMatchObject({
        issues: [{ line: 7, path: 'emitters[0].sise' }],
      });
      asset.emitters = dot().emitters;
      await show(shared.app, asset);
      expectColor(middle(), [255, 255, 255]);
    });

    test("takes a compiled effect from Assets, and plays a spritesheet in its texture's place", async () => {
      const { compiled } = await precompile(dot({ lifetime: 3 }, { texture: 'square' }), {});
      const asset = await Assets.load(
        `data:application/json,${encodeURIComponent(JSON.stringify(compiled))}`,
      );
      const plain = await show(shared.app, asset);
      expectColor(middle(), [255, 255, 255]);
      plain.destroy();
      const { world } = await show(shared.app, asset, { textures: { square: await createSheet() } });
      expectColor(middle(), RED);
      world.update(1);
      expectColor(middle(), GREEN);
    });

    test('leaves other JSON as Pixi reads it', async () => {
      const inline = (text: string) => Assets.load(`data:application/json,${encodeURIComponent(text)}`);
      expect(await Assets.load(file('level.json'))).toEqual({ name: 'cave', emitters: 3 });
      await expect(inline('{"a":1/**/}')).rejects.toThrow(/SyntaxError/);
      expect(await Assets.load(file('sheet.json'))).toBeInstanceOf(Spritesheet);
    });
  });
}
