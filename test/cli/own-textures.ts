import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { expect } from 'vitest';
import { MAIN, node, oneParticle } from './run.js';
import { scratch } from './scratch.js';

export const NAVY = [20, 40, 75];
/** Outside the effect's root, with a space and a `=`. */
export const LOGO = 'my art/a=b.svg';

/** A folder with `fx/a.json`, whose one particle fills the picture, and with a navy logo. */
export function studio(draw: object = {}, files = {}) {
  const folder = scratch({
    'fx/a.json': oneParticle({ size: 2, draw }),
    [LOGO]: `<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="8" fill="rgb(${NAVY})"/></svg>`,
    ...files,
  });
  const run = (line: string, ...textures: string[]) =>
    node([MAIN, ...line.split(' '), ...textures.flatMap((each) => ['--texture', each])], folder);
  function middleOf(path: string) {
    const { width, height, channels, data } = decode(readFileSync(join(folder, path)));
    return [...data.slice(((height >> 1) * width + (width >> 1)) * channels).slice(0, 3)];
  }
  function rendered(effect: string, ...textures: string[]) {
    const { status, stderr } = run(`render ${effect} -o out.png --time 0.5 --size 16x16`, ...textures);
    expect(status, stderr).toBe(0);
    return middleOf('out.png');
  }
  return { folder, run, middleOf, rendered };
}
