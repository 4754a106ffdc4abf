import { expect } from 'vitest';
import type { AnyParticle, Reading } from '../../../src/runtime/reading.js';
import type { File, Keys } from './effects.js';

const FIELDS = ['age', 'lifetime', 'position', 'velocity', 'size', 'rotation', 'color', 'level'] as const;
const numbersOf = (particle: AnyParticle, field: (typeof FIELDS)[number]) => [particle[field] ?? 0].flat();

/** The counts and the particles in which two readings differ, by more than `tolerance` of a field's size. */
export function differences(actual: Reading, expected: Reading, tolerance: number): Map<string, string> {
  const found = new Map<string, string>();
  if (Math.abs(actual.time - expected.time) > 1e-6) found.set('time', `${actual.time}, not ${expected.time}`);
  expected.emitters.forEach((wanted, i) => {
    const got = actual.emitters[i];
    for (const key of ['born', 'dropped', 'nonFinite'] as const) {
      if (got[key] !== wanted[key]) found.set(`${wanted.name}.${key}`, `${got[key]}, not ${wanted[key]}`);
    }
    const sizes = FIELDS.map((field) =>
      wanted.particles.reduce((most, p) => Math.max(most, ...numbersOf(p, field).map(Math.abs)), 1),
    );
    const unmatched = new Map(got.particles.map((particle) => [particle.index, particle]));
    for (const particle of wanted.particles) {
      const [place, twin] = [`${wanted.name}[${particle.index}]`, unmatched.get(particle.index)];
      unmatched.delete(particle.index);
      const field =
        twin &&
        FIELDS.find((field, f) => {
          const theirs = numbersOf(twin, field);
          return numbersOf(particle, field).some(
            (x, c) => !(Math.abs(x - theirs[c]) <= tolerance * sizes[f]),
          );
        });
      if (!twin) found.set(place, `is missing at the age of ${particle.age}`);
      else if (field) found.set(place, `has the ${field} ${twin[field]}, not ${particle[field]}`);
      else if (twin.glyph !== particle.glyph) found.set(place, `shows ${twin.glyph}, not ${particle.glyph}`);
    }
    for (const [index, { age }] of unmatched) found.set(`${wanted.name}[${index}]`, `is extra, aged ${age}`);
  });
  return found;
}

/** About eight roundings of an f32. */
const NUDGE = 1e-6;
const TWINS = 24;
/** Keys of motion, and none of timing: a birth or a death that ties with a reading must come out alike. */
const MOTION = ['position', 'speed', 'velocity', 'forces', 'colliders'];

/** The file with every number that bears on motion moved by up to `NUDGE`. */
function nudged(file: File, seed: number): File {
  let state = seed * 7919;
  const noise = () => NUDGE * ((state = (state * 48_271) % 2_147_483_647) / 2 ** 30 - 1);
  const nudge = (value: unknown, key = ''): unknown => {
    if (typeof value === 'number') return key === 'weights' ? value : value * (1 + noise());
    if (key === 'curve') return (value as unknown[][]).map(([life, at]) => [life, nudge(at)]);
    if (Array.isArray(value)) return value.map((item) => nudge(item, key));
    if (typeof value !== 'object') return value;
    const { min, max } = value as Keys;
    if (typeof min === 'number' && min === max) return nudge(min);
    return Object.fromEntries(Object.entries(value as Keys).map(([key, inner]) => [key, nudge(inner, key)]));
  };
  // Zeros and expressions stay as they are, so the start is also moved outright.
  const moved = (value: unknown = [0, 0, 0]): unknown => {
    const by = [noise(), noise(), noise()];
    if (Array.isArray(value)) return value.map((x, axis) => x + by[axis]);
    if (typeof value === 'string') return `(${value}) + vec3(${by.map((x) => x.toFixed(12))})`;
    const { min, max, pick } = value as Keys;
    return pick ? { ...value!, pick: (pick as unknown[]).map(moved) } : { min: moved(min), max: moved(max) };
  };
  const emitters = file.emitters.map((emitter) => {
    if (emitter.type === 'cells') return emitter;
    const keys = Object.fromEntries(MOTION.map((key) => [key, nudge(emitter[key])]));
    return { ...emitter, ...keys, position: moved(keys.position), velocity: moved(keys.velocity) };
  });
  return JSON.parse(JSON.stringify({ ...file, emitters }));
}

/**
 * Holds readings to a tolerance, and tells chaos from a fault by measuring it. A particle may differ only if it
 * also does when the reference plays a file that is off by a few roundings: then no f32 machine could agree on it.
 */
export class Agreement {
  private compared = 0;
  private chaotic = 0;

  constructor(private readonly tolerance: number) {}

  async check(file: File, reference: (file: File) => Promise<Reading>, others: Record<string, Reading>) {
    const expected = await reference(file);
    const faults = Object.entries(others).flatMap(([name, actual]) =>
      [...differences(actual, expected, this.tolerance)].map(([place, text]) => ({ name, place, text })),
    );
    const unexplained = new Set(faults.map(({ place }) => place));
    this.compared += expected.emitters.reduce((sum, { particles }) => sum + particles.length, 0);
    this.chaotic += unexplained.size;
    for (let twin = 1; twin <= TWINS && unexplained.size; twin++) {
      const sensitive = differences(await reference(nudged(file, twin)), expected, this.tolerance);
      for (const place of sensitive.keys()) unexplained.delete(place);
    }
    const left = faults.filter(({ place }) => unexplained.has(place));
    const lines = left.slice(0, 4).map(({ name, place, text }) => `${name}: ${place} ${text}`);
    if (left.length) expect.fail([...lines, `${left.length} in all, with`, JSON.stringify(file)].join('\n'));
  }

  /** Chaos must stay the exception, or the checks have shown nothing. */
  expectAtLeast(particles: number) {
    expect(this.compared).toBeGreaterThan(particles);
    expect(this.chaotic / this.compared).toBeLessThan(0.05);
  }
}
