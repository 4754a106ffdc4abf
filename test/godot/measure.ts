import type { Pixels } from '../../src/images/pixels.js';

/** Of one channel of a picture on black, in pixels. `slant` tells a diagonal from its mirror image. */
export interface Measures {
  light: number;
  x: number;
  y: number;
  width: number;
  height: number;
  slant: number;
}

/** The mean of several pictures of one size. */
export function measure(pictures: Pixels[], channel: number): Measures {
  const total = (term: (x: number, y: number) => number): number => {
    let sum = 0;
    for (const { width, data } of pictures)
      for (let i = 0; i < data.length / 4; i++)
        if (data[4 * i + channel])
          sum += (data[4 * i + channel] / 255) * term(i % width, Math.floor(i / width));
    return sum / pictures.length;
  };
  const light = total(() => 1);
  const mean = (term: (x: number, y: number) => number): number => total(term) / (light || 1);
  const [x, y] = [mean((u) => u), mean((_, v) => v)];
  const [width, height] = [mean((u) => (u - x) ** 2), mean((_, v) => (v - y) ** 2)].map(Math.sqrt);
  return { light, x, y, width, height, slant: mean((u, v) => (u - x) * (v - y)) / (width * height || 1) };
}

/** Under this much light, in white pixels, a channel has no place to speak of. */
const FAINT = 15;

/**
 * Godot's own draws differ by chance, and it moves a particle once a frame, so it may be a frame ahead or behind:
 * `ours` has the measures a frame early, on time and a frame late.
 */
export function differences(theirs: Measures, ours: Measures[]): string[] {
  const { light, width, height } = theirs;
  const allowed: Partial<Measures> = { light: 3 + 0.1 * light };
  if (light > FAINT) {
    Object.assign(allowed, { x: 0.7 + 0.15 * width, y: 0.7 + 0.15 * height, slant: 0.2 });
    Object.assign(allowed, { width: 0.4 + 0.1 * width, height: 0.4 + 0.1 * height });
  }
  return (Object.entries(allowed) as [keyof Measures, number][]).flatMap(([name, slack]) => {
    const values = ours.map((each) => each[name]);
    const isNear = theirs[name] >= Math.min(...values) - slack && theirs[name] <= Math.max(...values) + slack;
    return isNear ? [] : [`${name} is ${values[1].toFixed(2)}, and ${theirs[name].toFixed(2)} in Godot`];
  });
}
