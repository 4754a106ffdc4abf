import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodePng } from 'iskra/raster';
import { scratch } from '../cli/scratch.js';

export const png = (width: number, height: number) =>
  encodePng({ width, height, data: new Uint8ClampedArray(width * height * 4).fill(255) });

/** `size` is on line 7. */
export const effectText = (size = '2', texture = '../art/my spark.png') => `{
  // Comments are allowed.
  "version": 1,
  "emitters": [{
    "spawn": { "bursts": [{ "count": 1 }] },
    "lifetime": 10,
    "size": ${size},
    "draw": { "texture": "${texture}" },
  }],
}`;

/** An effect in one folder, and its texture, twice as tall as it is wide, in another. */
export function project(files: Record<string, string | object> = {}): string {
  const folder = scratch({
    'package.json': { type: 'module' },
    'effects/fire.json': effectText(),
    'art/my spark.png': '',
    'plain.json': { a: 1 },
    'main.js': `import fire from './effects/fire.json?iskra'; globalThis.fire = fire;`,
    ...files,
  });
  writeFileSync(join(folder, 'art/my spark.png'), png(2, 4));
  return folder;
}
