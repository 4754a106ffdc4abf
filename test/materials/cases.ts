// Each case is one quad that fills a picture of 16 × 16 pixels on black, with the colours that its material must give.
import { burst } from '../conformance/stage.js';
import { texture, WHITE } from '../raster/scene.js';

const grey = (level: number) => [level, level, level, 255];
export const textures = {
  quarters: texture(2, [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255], WHITE]),
  greys: texture(4, [0, 85, 170, 255].map(grey)),
  faint: texture(1, [[255, 128, 0, 128]]),
  rightwards: texture(1, [[255, 128, 0, 255]]),
};

export const AGE = 0.5;
export const WEEK = 7 * 24 * 3600;

export interface Case {
  draw: object;
  emitter?: object;
  /** Default: `AGE`. */
  seconds?: number;
  /** Red, green and blue from 0 to 1, at a pixel's middle. */
  wanted(u: number, v: number): number[];
}

export const fileOf = ({ draw, emitter }: Omit<Case, 'wanted'>) => ({
  version: 1,
  view: { height: 16 },
  params: { uv: { default: 0.25 }, heat: { default: 0.5 } },
  emitters: [
    {
      spawn: burst(1),
      lifetime: 2,
      size: [16, 16],
      ...emitter,
      draw: {
        texture: 'square',
        filter: 'nearest',
        maps: { steps: 'greys', faint: 'faint', push: 'rightwards' },
        ...draw,
      },
    },
  ],
});

const fract = (x: number) => x - Math.floor(x);
const quarterAt = (u: number, v: number) =>
  [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
    [1, 1, 1],
  ][Math.floor(2 * fract(u)) + 2 * Math.floor(2 * fract(v))];
const stepAt = (u: number) => Math.floor(4 * fract(u)) / 3;
const all = (x: number) => [x, x, x];
const shade = (value: unknown) => ({ type: 'shade', value });
const blueToRed = {
  type: 'ramp',
  value: {
    curve: [
      [0, '#0000ff'],
      [1, '#ff0000'],
    ],
  },
};
const burning = { type: 'dissolve', map: 'steps', value: 'life', edge: 0.2, edgeColor: '#ff0000' };
const burnt = (u: number) =>
  [
    [0, 0, 0],
    [1, 0, 0],
    [0, 1, 0],
    [0, 1, 0],
  ][Math.floor(4 * u)];

export const CASES: Record<string, Case> = {
  'two uv modules apply in turn': {
    draw: {
      texture: 'quarters',
      material: [
        { type: 'uv', tile: [2, 1], scroll: [0.25, 0.5] },
        { type: 'uv', tile: [1, 2], offset: [0.25, 0] },
      ],
    },
    wanted: (u, v) => quarterAt(2 * u + 0.25 * AGE + 0.25, 2 * (v + 0.5 * AGE)),
  },
  'uv repeats within the frame of a flipbook': {
    draw: { texture: 'quarters', flipbook: { rows: 2 }, material: [{ type: 'uv', tile: 2 }] },
    wanted: (u) => quarterAt(2 * u, 0),
  },
  'a uv after a ramp still moves the texture, and the particle tints the ramp': {
    emitter: { color: [0.6, 1, 1, 1] },
    draw: { texture: 'greys', material: [blueToRed, { type: 'uv', tile: 2 }] },
    wanted: (u) => [0.6 * stepAt(2 * u), 0, 1 - stepAt(2 * u)],
  },
  'a ramp after a shade colours its pattern': {
    draw: { material: [shade('vec4(uv.xxx, 1)'), blueToRed] },
    wanted: (u) => [u, 0, 1 - u],
  },
  "shade sees the pixel, whose names hide the file's, and the particle": {
    emitter: { attributes: { own: 'uv' } },
    draw: { material: [{ type: 'uv', tile: 3 }, shade('vec4(uv, normal.z * (own + heat * life), 1)')] },
    wanted: (u, v) => [u, v, 0.375],
  },
  'texel, color and sample have straight alpha': {
    emitter: { color: [1, 0.4, 1, 1] },
    draw: { texture: 'faint', material: [shade('vec4(texel.g, color.g, sample(faint, uv).r * color.a, 1)')] },
    wanted: () => [0.5, 0.2, 0.5],
  },
  'a dissolve before a shade': { draw: { material: [burning, shade('#00ff00')] }, wanted: burnt },
  'a dissolve after a shade': { draw: { material: [shade('#00ff00'), burning] }, wanted: burnt },
  'a soft dissolve': {
    draw: { material: [{ type: 'dissolve', map: 'steps', value: 0.5, softness: 0.5 }] },
    wanted: (u) => all(Math.max(0, 2 * stepAt(u) - 1)),
  },
  'a mask stays where it is under a uv': {
    draw: {
      material: [
        { type: 'uv', offset: 0.25 },
        { type: 'mask', map: 'steps', tile: 2 },
      ],
    },
    wanted: (u) => all(stepAt(2 * u)),
  },
  'warp shifts by red and green': {
    draw: { texture: 'quarters', material: [{ type: 'warp', map: 'push', value: 0.25 }] },
    wanted: (u, v) => quarterAt(Math.min(u + 0.25, 0.99), v),
  },
  posterize: {
    draw: { material: [shade('vec4(uv, 0, 1)'), { type: 'posterize', value: 3 }] },
    wanted: (u, v) => [Math.round(2 * u) / 2, Math.round(2 * v) / 2, 0],
  },
  'fresnel takes a billboard for a ball': {
    emitter: { color: '#0000ff' },
    draw: { material: [{ type: 'fresnel', value: '#ff0000', power: 2 }] },
    wanted(u, v) {
      const rim = (1 - Math.sqrt(Math.max(0, 1 - (2 * u - 1) ** 2 - (2 * v - 1) ** 2))) ** 2;
      return [rim, 0, 1 - rim];
    },
  },
  'a colour over 1 is clamped after its alpha': {
    draw: { material: [shade('vec4(3, 8, 0.8, 0.25)')] },
    wanted: () => [0.75, 1, 0.2],
  },
  'what is no number reads as 0': {
    draw: {
      material: [
        { type: 'uv', tile: '1 / (heat - 0.5)' },
        shade('vec4(sqrt(-1 - uv.x), texel.g, 1 / (heat - 0.5), 1)'),
      ],
    },
    wanted: () => [0, 1, 1],
  },
  'age and time scroll as exactly after a week': {
    emitter: { lifetime: 1e7 },
    seconds: WEEK + 1 / 48,
    draw: {
      texture: 'quarters',
      material: [
        { type: 'uv', scroll: [9, 0] },
        shade('vec4(texel.r, sample(steps, uv + vec2(3 * time, 0)).r, fract(uv.y + 1.5 * time + 0.01), 1)'),
      ],
    },
    wanted: (u, v) => [quarterAt(u + 9 / 48, v)[0], stepAt(u + 3 / 48), fract(v + 1.5 / 48 + 0.01)],
  },
};

/** The greatest difference from a case's colours, in byte steps. */
export function errorOf({ data }: { data: ArrayLike<number> }, { wanted }: Case): number {
  const errors = Array.from({ length: 256 }, (_, i) =>
    wanted(((i % 16) + 0.5) / 16, ((i >> 4) + 0.5) / 16).map((channel, k) =>
      Math.abs(255 * channel - data[4 * i + k]),
    ),
  );
  return Math.max(...errors.flat());
}
