// One small file of each kind that Iskra reads, with as many of its features as fit.
import { readdirSync, readFileSync } from 'node:fs';
import { deflateSync, gzipSync } from 'node:zlib';
import { encode } from 'fast-png';
import jpeg from 'jpeg-js';
import { buildBinary } from 'plist';
import { tgaFile } from '../images/tga-files.js';
import * as gdx from '../importers/gdx-files.js';
import { json, pex, plist } from '../importers/particle-designer-files.js';
import { redsPng } from '../importers/samples.js';

const PRESETS = new URL('../../presets/', import.meta.url);
export const EFFECTS = readdirSync(PRESETS).map((name) => readFileSync(new URL(name, PRESETS), 'utf8'));

export const EXPRESSIONS = [
  '40 * pow(1 - life, 2) + random(0.5, 1e1)',
  'life < 0.5 && !(age == 0) || index >= 3 ? length(velocity.xy) : -heat',
  'mix(#ff8800, vec4(position, 1), smoothstep(0, 1, life)).a',
  'dot(normalize(cross(position, vec3(0, 1, 0))), velocity) / noise(position * time)',
  'clamp(atan2(sin(age * PI), cos(burstRandom(0, 6))), mod(index, 3), exp(log(lifetime)))',
];

const REDS = [10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 110, 120];
const SPARK = redsPng(4, REDS);
const png = (channels: number, depth: 8 | 16, options = {}) => {
  const data = (depth === 8 ? Uint8Array : Uint16Array).from({ length: 35 * channels }, (_, i) => 7 * i);
  return encode({ width: 7, height: 5, channels, depth, data }, options);
};
const palette = [0, 1, 2].map((i) => [80 * i, 0, 0, 100 + i]);
export const PNGS = [
  SPARK,
  png(1, 8),
  png(2, 16),
  png(3, 8, { interlace: 'Adam7' }),
  encode({ width: 4, height: 2, channels: 1, depth: 2, data: Uint8Array.of(0x18, 0x92), palette }),
];

const tga = (type: 1 | 2 | 3, bits: number, more = {}) =>
  tgaFile({ type, bits, width: 3, pixels: REDS.map((_, i) => Array(bits / 8).fill((i >> 1) % 3)), ...more });
export const TGAS = [
  tga(2, 24),
  tga(2, 32, { runLength: true, alphaBits: 8, fromTop: true }),
  tga(2, 16, { alphaBits: 1, attributes: 4 }),
  tga(3, 16, { runLength: true, fromRight: true }),
  tga(1, 8, { runLength: true, palette: { bits: 32, first: 0, entries: palette } }),
];

export const JPEGS = [jpeg.encode({ width: 9, height: 9, data: Buffer.alloc(324, 'abcde') }, 50).data];

/** Two by two RGBA pixels in one strip, from the layout in TIFF 6.0. */
export function tiffFile(strip: number[], changes: Record<number, number | undefined> = {}): Uint8Array {
  const tags = { 256: 2, 257: 2, 258: 8, 259: 1, 262: 2, 273: 8, 277: 4, 278: 2, 279: strip.length, 338: 1 };
  const entries = Object.entries({ ...tags, ...changes }).filter(([, value]) => value !== undefined);
  const shorts = [entries.length, ...entries.flatMap(([tag, value]) => [+tag, 3, 1, 0, value, 0]), 0, 0];
  const directory = new Uint8Array(Uint16Array.from(shorts).buffer);
  return Uint8Array.of(0x49, 0x49, 42, 0, 8 + strip.length, 0, 0, 0, ...strip, ...directory);
}
const RGBA = [...REDS, 1, 2, 3, 4];
export const TIFFS = [tiffFile(RGBA), tiffFile([...deflateSync(Uint8Array.from(RGBA))], { 259: 8 })];

const frame = (x: number) => ({
  frame: { x, y: 0, w: 2, h: 2 },
  rotated: x > 0,
  spriteSourceSize: { x: 1, y: 0 },
  sourceSize: { w: 3, h: 3 },
});
export const ATLASES = [
  { 'a.png': frame(0), 'b.png': frame(2) },
  ['a', 'b'].map((filename, i) => ({ filename, ...frame(2 * i) })),
].map((frames) => JSON.stringify({ frames, meta: { image: 'spark.png' } }));

/** What lies beside each sample of an importer. */
export const NEARBY = { 'spark.png': SPARK, 'atlas.json': Buffer.from(ATLASES[0]) };

const list = (...values: unknown[]) => ({
  list: values.map((value, i) => ({ time: i / (values.length - 1), value })),
});
const span = (min: number, max: number) => ({ min, max });
const BIRTHS = { lifetime: span(0.5, 1.5), frequency: 0.05, maxParticles: 50, pos: { x: 3, y: -7 } };
const v5 = (behaviors: object, more = {}) => ({
  ...BIRTHS,
  ...more,
  behaviors: Object.entries(behaviors).map(([type, config]) => ({ type, config })),
});
const animation = (framerate: number) => ({
  framerate,
  loop: true,
  textures: ['a.png', { texture: 'b.png', count: 2 }],
});
export const PIXI = [
  v5(
    {
      alpha: { alpha: { ...list(1, 0.5, 0), isStepped: true } },
      color: { color: list('ff0000', '#00ff00') },
      scale: { scale: list(0.5, 2, 1), minMult: 0.5 },
      moveSpeed: { speed: list(200, 20), minMult: 0.8 },
      rotation: { minStart: 0, maxStart: 90, minSpeed: 5, maxSpeed: 50, accel: 10 },
      spawnShape: { type: 'torus', data: { x: 1, y: 2, radius: 30, innerRadius: 10, affectRotation: true } },
      textureSingle: { texture: 'spark.png' },
    },
    { ease: [{ s: 0, cp: 0.6, e: 1 }], emitterLifetime: 2, spawnChance: 0.7 },
  ),
  v5(
    {
      movePath: { path: 'sin(x / 10) * pow(x, 2) / 20', speed: list(100, 50) },
      spawnBurst: { start: 20, spacing: 15, distance: 40 },
      animatedRandom: { anims: [animation(12), animation(-1)] },
      blendMode: { blendMode: 'add' },
    },
    { particlesPerWave: 4 },
  ),
  v5({
    moveAcceleration: { minStart: 50, maxStart: 90, accel: { x: 0, y: 99 }, maxSpeed: 120, rotate: true },
    spawnShape: { type: 'polygonalChain', data: [[0, 10, 30].map((x) => ({ x, y: x % 20 }))] },
    scaleStatic: span(1, 2),
    textureOrdered: { textures: ['a.png', 'b.png', 'spark.png'] },
  }),
  {
    alpha: { start: 1, end: 0 },
    scale: { start: 0.1, end: 2, minimumScaleMultiplier: 0.5 },
    color: { start: '#ff8000', end: '#0040ff' },
    speed: { start: 300, end: 10 },
    startRotation: span(250, 290),
    rotationSpeed: span(0, 20),
    spawnType: 'rect',
    spawnRect: { x: -5, y: -5, w: 10, h: 20 },
    ...BIRTHS,
  },
].map((config) => JSON.stringify(config, null, 1));

const GRAVITY = {
  ...{ maxParticles: 40, duration: -1, particleLifespan: 1.5, particleLifespanVariance: 0.25 },
  ...{ angle: 90, angleVariance: 20.5, speed: 100, speedVariance: 10, gravityx: 1, gravityy: -50 },
  ...{ radialAcceleration: 5, tangentialAcceleration: 7, sourcePositionx: 9, sourcePositionVariancey: 4 },
  ...{ startParticleSize: 20, startParticleSizeVariance: 5, finishParticleSize: 2, rotationEnd: 45 },
  ...{ startColorRed: 1, startColorAlpha: 0.75, startColorVarianceBlue: 0.5, finishColorGreen: 1 },
  ...{ blendFuncSource: 770, blendFuncDestination: 1, emitterType: 0, textureFileName: 'spark.png' },
};
const RADIUS = {
  ...GRAVITY,
  ...{ emitterType: 1, duration: 2, maxRadius: 80, minRadius: 5, rotatePerSecond: 90, emissionRate: 20 },
  textureImageData: gzipSync(SPARK).toString('base64'),
};
export const DESIGNER_KEYS = [GRAVITY, RADIUS];
export const PLISTS = DESIGNER_KEYS.map(plist);
export const BINARY_PLISTS = DESIGNER_KEYS.map((keys) => buildBinary(keys));
export const PEXES = DESIGNER_KEYS.map((keys) =>
  pex(keys).replace('<textureFileName value', '<texture name'),
);
export const DESIGNER_JSON = DESIGNER_KEYS.map(json);

const { low, on, options, ramp, scaled, steady, tint } = gdx;
const BUSY: gdx.Sections = {
  Delay: on(low([100, 200])),
  Count: ['min: 2', 'max: 50'],
  Emission: ramp(5, 20),
  Life: ramp([400, 600], 900),
  'Life Offset': on(steady(50)),
  'X Offset': on(low([-5, 5])),
  'Spawn Shape': ['shape: ellipse', 'edges: true', 'side: top'],
  'Spawn Width': ramp(10, 30),
  'Spawn Height': steady(20),
  Velocity: on(ramp([10, 20], 80)),
  Angle: on(scaled(90, [45, 135], [1, 0.25, 0], [0, 0.5, 1])),
  Rotation: on(ramp(0, 90, true)),
  Wind: on(steady(5)),
  Gravity: on(ramp(0, -20)),
  Tint: tint([1, 0.5, 0, 0, 0, 1], [0, 1]),
  Options: options({ continuous: true, aligned: true, spriteMode: 'animated' }),
  'Image Paths': ['a.png', 'b.png'],
};
const SIMPLE = { Emission: steady(10.5), Velocity: on(steady(30)), 'Image Paths': ['spark.png'] };
export const GDX = [gdx.file(SIMPLE), gdx.file(BUSY), [gdx.file(SIMPLE), gdx.file(BUSY, 'Glow')].join('\n')];
