import plain from '../effects/fountain.json';
import turbulent from '../effects/turbulent-fountain.json';

export type Rgba = [number, number, number, number];

const [drops] = plain.emitters;
const force = (type: string, { forces } = drops) => forces.find((force) => force.type === type)!.value;

/** The numbers of the effect files, for the engines that cannot read them. */
export const fountain = {
  view: plain.view,
  radius: drops.shape.radius,
  halfAngle: (drops.shape.angle * Math.PI) / 180,
  lifetime: drops.lifetime,
  speed: drops.speed,
  gravity: (force('gravity') as number[])[1],
  drag: force('drag') as number,
  turbulence: force('turbulence', turbulent.emitters[0]) as number,
  size: drops.size.curve as [life: number, size: number][],
  color: (drops.color.curve as [number, string][]).map(([life, hex]): [number, Rgba] => [life, rgba(hex)]),
};

/** The births a second that keep `alive` particles alive. */
export function rateFor(alive: number): number {
  return alive / ((fountain.lifetime.min + fountain.lifetime.max) / 2);
}

export function sizeAt(life: number): number {
  return interpolate(fountain.size, life);
}

export function channelAt(life: number, channel: number): number {
  const keys = fountain.color.map(([at, color]) => [at, color[channel]]);
  return interpolate(keys, life);
}

function interpolate(keys: number[][], life: number): number {
  const next = keys.findIndex(([at], key) => key > 0 && at >= life);
  const [[start, from], [end, to]] = keys.slice(next - 1);
  return from + ((to - from) * (life - start)) / (end - start);
}

function rgba(hex: string): Rgba {
  return [1, 3, 5, 7].map((at) => parseInt(hex.padEnd(9, 'f').slice(at, at + 2), 16) / 255) as Rgba;
}
