import { cpu, createWorld } from 'iskra';
import { type Pixels, rasterize } from 'iskra/raster';
import { describe, expect, it, onTestFinished } from 'vitest';
import { expectNear, range } from '../conformance/numbers.js';
import { type Backend, burst } from '../conformance/stage.js';
import { pixel, texture, WHITE } from '../raster/scene.js';
import { squares } from './scenery.js';
import { type Shot, shotOf } from './shot.js';
import { buildShadersOnce, onBothApis } from './studio.js';

buildShadersOnce();

const [RED, GREEN, BLUE, BLACK] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [0, 0, 0, 255],
];

function paint(width: number, height: number, colorAt: (x: number, y: number) => number[]): Pixels {
  const data = new Uint8Array(width * height * 4);
  for (let i = 0; i < width * height; i++) data.set(colorAt(i % width, Math.floor(i / width)), i * 4);
  return { width, height, data };
}

const within = ([left, top, width, height]: number[], x: number, y: number) =>
  x >= left && x < left + width && y >= top && y < top + height;

const sumOf = ({ data }: Pixels, channel: number) =>
  data.reduce((sum: number, byte: number, i: number) => sum + (i % 4 === channel ? byte / 255 : 0), 0);

async function start(backend: Backend, file: object, textures = {}) {
  const world = createWorld(backend);
  onTestFinished(() => world.dispose());
  const effect = await world.load(file, { textures });
  let fx: { dispose(): void } | undefined;
  return (params?: Record<string, number>) => {
    fx?.dispose();
    fx = world.spawn(effect, { params });
    world.update(0.1);
    return world;
  };
}

type Picture = (shot?: Partial<Shot>, params?: Record<string, number>) => Promise<Pixels>;

/** `open` plays a file, and gives what takes its picture. */
function declareTests(open: (file: object, textures?: object) => Promise<Picture>) {
  const sized = (draw: object) => ({
    ...squares({ size: 'vec2(side, side)', draw: { texture: 'sheet', ...draw } }),
    params: { side: { default: 1 } },
  });
  const UNEVEN = [
    [0, 0, 37, 90],
    [37, 11, 24, 48],
    [61, 0, 64, 32],
    [37, 59, 88, 31],
  ];

  it.each([
    ['a grid of 100 px', [300, 200], [100, 0, 100, 100], { columns: 3, rows: 2 }],
    ['an uneven atlas', [125, 90], UNEVEN[1], { frames: UNEVEN }],
  ])('shows nothing of the other frames of %s, at any size', async (_, [width, height], frame, layout) => {
    const sheet = paint(width, height, (x, y) => (within(frame, x, y) ? GREEN : RED));
    const picture = await open(sized({ flipbook: { ...layout, fps: 0, offset: 1 } }), { sheet });
    for (const side of [1, 2, 3, 5, 12, 33, 120]) {
      const pixels = await picture({ width: 128, height: 128 }, { side });
      expect(sumOf(pixels, 0), `red at ${side}`).toBe(0);
      expectNear(sumOf(pixels, 1) / side ** 2, 1, 0.02);
    }
  });

  it("keeps the light of a frame's corner in a sprite of one pixel", async () => {
    const sheet = paint(300, 200, (x, y) => (within([100, 0, 50, 50], x, y) ? GREEN : BLACK));
    const picture = await open(sized({ flipbook: { columns: 3, rows: 2, fps: 0, offset: 1 } }), { sheet });
    expectNear(sumOf(await picture(), 1), 0.25, 0.02);
  });

  it('keeps the light of a row of five texels in the middle', async () => {
    const picture = await open(sized({}), { sheet: texture(5, [BLACK, BLACK, RED, BLACK, BLACK]) });
    const pixels = await picture({}, { side: 2 });
    expectNear([pixel(pixels, 7, 8)[0], pixel(pixels, 8, 8)[0]], [51, 51], 1);
  });

  it.each([
    ['the file', { filter: 'nearest' }, {}],
    ['the texture', {}, { filter: 'nearest' }],
    ['the file, in a flipbook', { filter: 'nearest', flipbook: { rows: 2 } }, {}],
  ])('has a hard edge where %s asks for nearest', async (_, draw, own) => {
    const picture = await open(sized(draw), { sheet: { ...texture(2, [RED, BLUE, RED, BLUE]), ...own } });
    const pixels = await picture({}, { side: 12 });
    expect([pixel(pixels, 7, 8), pixel(pixels, 8, 8)]).toEqual([RED, BLUE]);
  });

  it('repeats a tiled flipbook within its frame, and a map by itself', async () => {
    const draw = {
      filter: 'nearest',
      flipbook: { rows: 2 },
      maps: { stripes: 'stripes' },
      material: [
        { type: 'uv', tile: [2, 2] },
        { type: 'shade', value: 'color * sample(stripes, uv * 3)' },
      ],
    };
    const textures = { sheet: texture(2, [RED, BLUE, GREEN, GREEN]), stripes: texture(1, [WHITE, BLACK]) };
    const pixels = await (await open(sized(draw), textures))({}, { side: 12 });
    expect([3, 6, 9, 12].map((x) => pixel(pixels, x, 10))).toEqual([RED, BLUE, RED, BLUE]);
    expect([2, 4, 6, 8].map((y) => pixel(pixels, 3, y))).toEqual([RED, BLACK, RED, BLACK]);
  });

  it('adds the light of a premultiplied texel', async () => {
    const sheet = { ...texture(1, [[0, 0, 0, 0]]), premultiplied: Uint8Array.of(200, 100, 0, 0) };
    const picture = await open(sized({}), { sheet });
    expectNear(pixel(await picture({ background: [0, 0, 0.4, 1] }, { side: 8 })), [200, 100, 102, 255], 1);
  });

  it.each([0, 0.4, 1])('multiplies as a 2D canvas does, on a background with alpha %d', async (alpha) => {
    const colors = ['#ff0000', '#4080ff80', '#c0c04080'];
    const file = squares(
      { color: colors[0], position: [-6, 0, 0], size: 4, draw: { blend: 'multiply' } },
      { color: colors[1], position: [-2, 0, 0], size: [8, 4], spawn: burst(2), draw: { blend: 'multiply' } },
      { color: colors[2], position: [2, 0, 0], size: 4 },
    );
    const context = new OffscreenCanvas(16, 1).getContext('2d')!;
    const fill = (fillStyle: string, mode: string, x: number, width: number) =>
      Object.assign(context, { fillStyle, globalCompositeOperation: mode }).fillRect(x, 0, width, 1);
    fill(`rgb(255 255 0 / ${alpha})`, 'source-over', 0, 16);
    fill(colors[0], 'multiply', 0, 4);
    range(2).forEach(() => fill(colors[1], 'multiply', 2, 8));
    fill(colors[2], 'source-over', 8, 4);
    const wanted = premultiplied(context.getImageData(0, 0, 16, 1));
    const pixels = await (await open(file))({ background: [alpha, alpha, 0, alpha] });
    for (const x of range(16)) expectNear(pixel(pixels, x, 8), pixel(wanted, x, 0), 3);
  });
}

function premultiplied({ width, height, data }: Pixels): Pixels {
  return {
    width,
    height,
    data: Uint8ClampedArray.from(data, (x, i) => (i % 4 < 3 ? (x * data[i | 3]) / 255 : x)),
  };
}

onBothApis(({ backend, picture }) =>
  declareTests(async (file, textures) => {
    const replay = await start(backend(), file, textures);
    return (shot, params) => picture(replay(params), shot);
  }),
);

describe('the rasteriser', () =>
  declareTests(async (file, textures) => {
    const replay = await start(cpu(), file, textures);
    return async (shot, params) => {
      const world = replay(params);
      const { width, height, camera, background } = shotOf(shot);
      const straight = background.map((x, i) => (i < 3 ? x / (background[3] || 1) : x));
      return premultiplied(rasterize(world.sprites(), { width, height, camera, background: straight }));
    };
  }));
