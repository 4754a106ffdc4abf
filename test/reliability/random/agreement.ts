import { expect } from 'vitest';
import type { AnyParticle, Reading } from '../../../src/runtime/reading.js';
import { minus } from '../../conformance/numbers.js';
import type { File, Keys } from './effects.js';

const FIELDS = ['age', 'lifetime', 'position', 'velocity', 'size', 'rotation', 'color', 'level'] as const;
const numbersOf = (particle: AnyParticle, field: (typeof FIELDS)[number]) => [particle[field] ?? 0].flat();

/** A difference of a hundredth of the whole. Past it, two particles have simply gone their own ways. */
const APART = 0.01;

interface Gap {
  /** As a share of the largest value of its field in the emitter, up to `APART`. */
  share: number;
  text: string;
}

/** How far each count and each particle of a reading is from that of another. */
function gapsBetween(actual: Reading, expected: Reading): Map<string, Gap> {
  const gaps = new Map<string, Gap>();
  const note = (place: string, text: string, share = APART) =>
    gaps.set(place, { text, share: share < APART ? share : APART });
  if (Math.abs(actual.time - expected.time) > 1e-6) note('time', `is ${actual.time}, not ${expected.time}`);
  expected.emitters.forEach((wanted, i) => {
    const got = actual.emitters[i];
    for (const key of ['born', 'dropped', 'nonFinite'] as const) {
      if (got[key] !== wanted[key]) note(`${wanted.name}.${key}`, `is ${got[key]}, not ${wanted[key]}`);
    }
    const sizes = FIELDS.map((field) =>
      wanted.particles.reduce((most, p) => Math.max(most, ...numbersOf(p, field).map(Math.abs)), 1),
    );
    const unmatched = new Map(got.particles.map((particle) => [particle.index, particle]));
    for (const particle of wanted.particles) {
      const [place, twin] = [`${wanted.name}[${particle.index}]`, unmatched.get(particle.index)];
      unmatched.delete(particle.index);
      if (!twin) note(place, `is missing at the age of ${particle.age}`);
      else if (twin.glyph !== particle.glyph) note(place, `shows ${twin.glyph}, not ${particle.glyph}`);
      else {
        const shares = FIELDS.map(
          (field, f) =>
            Math.max(...minus(numbersOf(twin, field), numbersOf(particle, field)).map(Math.abs)) / sizes[f],
        );
        const worst = Math.max(...shares);
        const field = FIELDS[shares.findIndex((share) => Object.is(share, worst))];
        if (worst !== 0) note(place, `has the ${field} ${twin[field]}, not ${particle[field]}`, worst);
      }
    }
    for (const [index, { age }] of unmatched) note(`${wanted.name}[${index}]`, `is extra, aged ${age}`);
  });
  return gaps;
}

/** About eight roundings of an f32. */
const NUDGE = 1e-6;
const TWINS = 24;
/** The twins are only a sample of what rounding can do, so a gap may be this many times the widest of theirs. */
const ROOM = 4;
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
 * Holds readings to a tolerance, and tells chaos from a fault by measuring it. A particle may pass the tolerance
 * only as far as it strays when the reference plays twins of the file that are off by a few roundings.
 */
export class Agreement {
  private compared = 0;
  private chaotic = 0;

  constructor(private readonly tolerance: number) {}

  /** `played` says how the file was played, for the message of a failure. */
  async check(
    file: File,
    reference: (file: File) => Promise<Reading>,
    others: Record<string, Reading>,
    played = {},
  ) {
    const expected = await reference(file);
    let left = Object.entries(others)
      .flatMap(([name, actual]) =>
        [...gapsBetween(actual, expected)].map(([place, gap]) => ({ name, place, ...gap })),
      )
      .filter(({ share }) => share > this.tolerance);
    this.compared += expected.emitters.reduce((sum, { particles }) => sum + particles.length, 0);
    this.chaotic += new Set(left.map(({ place }) => place)).size;
    for (let twin = 1; twin <= TWINS && left.length; twin++) {
      const strays = gapsBetween(await reference(nudged(file, twin)), expected);
      left = left.filter(({ place, share }) => share > ROOM * (strays.get(place)?.share ?? 0));
    }
    const lines = left.slice(0, 4).map(({ name, place, text }) => `${name}: ${place} ${text}`);
    if (left.length)
      expect.fail([...lines, `${left.length} in all, with`, JSON.stringify({ file, ...played })].join('\n'));
  }

  /** Chaos must stay the exception, or the checks have shown nothing. */
  expectAtLeast(particles: number) {
    expect(this.compared).toBeGreaterThan(particles);
    expect(this.chaotic / this.compared).toBeLessThan(0.05);
  }
}
