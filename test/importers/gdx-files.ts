import { cpu, createWorld, EffectError } from 'iskra';
import type { Conversion, Loss } from '../../src/importers/conversion.js';
import { gdx } from '../../src/importers/gdx/index.js';
import type { Particle } from '../../src/runtime/reading.js';

type Span = number | [number, number];

const span = (name: string, value: Span): string[] => {
  const [min, max] = typeof value === 'number' ? [value, value] : value;
  return [`${name}Min: ${min}`, `${name}Max: ${max}`];
};
const list = (name: string, values: number[]): string[] => [
  `${name}Count: ${values.length}`,
  ...values.map((value, i) => `${name}${i}: ${value}`),
];

export const low = (value: Span): string[] => span('low', value);
export const on = (lines: string[]): string[] => ['active: true', ...lines];
export const tint = (colors: number[], timeline: number[]) => [
  ...list('colors', colors),
  ...list('timeline', timeline),
];

export function scaled(from: Span, to: Span, scaling = [1], timeline = [0], relative = false): string[] {
  return [
    ...low(from),
    ...span('high', to),
    `relative: ${relative}`,
    ...list('scaling', scaling),
    ...list('timeline', timeline),
  ];
}
export const steady = (value: Span): string[] => scaled(0, value);
export const ramp = (from: Span, to: Span, relative = false) => scaled(from, to, [0, 1], [0, 1], relative);

export function options(changes: Record<string, boolean | string> = {}): string[] {
  const all = {
    attached: false,
    continuous: false,
    aligned: false,
    additive: false,
    behind: false,
    ...changes,
  };
  return Object.entries(all).map(([key, value]) => `${key}: ${value}`);
}

const OFF = ['active: false'];
const PLAIN = {
  Delay: OFF,
  Duration: low(1000),
  Count: ['min: 0', 'max: 5000'],
  Emission: steady(0),
  Life: steady(2000),
  'Life Offset': OFF,
  'X Offset': OFF,
  'Y Offset': OFF,
  'Spawn Shape': ['shape: point'],
  'Spawn Width': steady(0),
  'Spawn Height': steady(0),
  'X Scale': steady(10),
  'Y Scale': OFF,
  Velocity: OFF,
  Angle: OFF,
  Rotation: OFF,
  Wind: OFF,
  Gravity: OFF,
  Tint: tint([1, 1, 1], [0]),
  Transparency: steady(1),
  Options: options(),
  'Image Paths': ['dot.png'],
};

export type Sections = Partial<typeof PLAIN>;

/** Unless changed: one white particle that stands still for two seconds. */
export function file(sections: Sections = {}, name = 'Dust'): string {
  const lines = Object.entries({ ...PLAIN, ...sections }).flatMap(([title, body]) => [
    `- ${title} - `,
    ...body,
  ]);
  return [name, ...lines, ''].join('\n');
}

export async function convert(text: string) {
  const losses: Loss[] = [];
  const images: (string | undefined)[] = [];
  const found = { texture: 'square', width: 32, height: 32 };
  const conversion: Conversion = {
    lose: (key, kind, reason) => void losses.push({ key, kind, reason }),
    refuse(path, message, offset) {
      throw new EffectError([{ path, message, line: text.slice(0, offset).split('\n').length }]);
    },
    texture({ name }) {
      images.push(name);
      return Promise.resolve(found);
    },
    frames(_, names) {
      images.push(...names);
      return Promise.resolve({ ...found, frames: names.map(() => [0, 0, 1, 1]) });
    },
  };
  return { effect: await gdx.convert(text, conversion), losses, images };
}

export async function play(text: string) {
  const converted = await convert(text);
  const world = createWorld(cpu({ wasm: false }));
  const instance = world.spawn(await world.load(converted.effect));
  async function at(time: number) {
    instance.seek(time);
    const { emitters } = await instance.read();
    return emitters.flatMap(({ particles }) => particles as Particle[]);
  }
  return { ...converted, world, instance, at };
}
