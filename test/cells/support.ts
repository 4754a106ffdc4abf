import { cpu, createWorld } from 'iskra';

const LEVEL_TIME = 0.1;
export const LAST_LEVEL = 7;

/** Level n shows the digit n, in a red of n sixteenths. */
export const levels = Array.from({ length: LAST_LEVEL + 1 }, (_, n) => ({
  color: [n / 16, 0, 0, 1],
  glyphs: [String(n)],
}));

export const flame = (keys = {}) => ({
  type: 'cells',
  name: 'flame',
  levelTime: LEVEL_TIME,
  levels,
  ...keys,
});

/** Plays emitters, and reads the last of them. */
export async function stage(emitters, { params, position = [0.5, 0.5], seed = 1, ...host } = {}) {
  const world = createWorld(cpu(), host);
  const effect = await world.load({ version: 1, params, emitters: [emitters].flat() });
  const fx = world.spawn(effect, { seed, position });
  const read = async () => (await fx.read()).emitters.at(-1);
  return { world, effect, fx, read, particles: async () => (await read()).particles };
}

/** Each particle's states, one a frame, by index. */
export async function histories({ world, particles }, frames, dt, beforeFrame = undefined) {
  const byIndex = new Map();
  for (let frame = 0; frame < frames; frame++) {
    beforeFrame?.(frame);
    world.update(dt);
    for (const particle of await particles()) {
      if (!byIndex.has(particle.index)) byIndex.set(particle.index, []);
      byIndex.get(particle.index).push(particle);
    }
  }
  return [...byIndex.values()];
}

/** Every change of level that a run shows. */
export function changesOf(lives) {
  return lives.flatMap((life) =>
    life.slice(1).flatMap((after, i) => {
      const { level, position } = life[i];
      const [dx, dy] = [0, 1].map((axis) => after.position[axis] - position[axis]);
      return after.level === level ? [] : [{ level, position, dx, dy }];
    }),
  );
}

export const shareOf = (list, has) => list.filter(has).length / list.length;

/** Ages are left out, since they alone carry rounding. */
export const essence = ({ born, particles }) => ({
  born,
  particles: particles.map(({ index, position, level, glyph }) => ({ index, position, level, glyph })),
});

export function shownCells(world) {
  return world.cells().flatMap(({ count, x, y, glyph, color }) =>
    Array.from({ length: count }, (_, i) => ({
      x: x[i],
      y: y[i],
      glyph: String.fromCodePoint(glyph[i]),
      color: [...color.subarray(4 * i, 4 * i + 4)],
    })),
  );
}
