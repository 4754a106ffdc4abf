import { expect } from 'vitest';

export type Vec3 = [number, number, number];
export type Quaternion = [number, number, number, number];

/** What a GPU may differ by in smooth motion, for an effect of size 1. */
export const TOLERANCE = 0.001;

/** Compares numbers within `tolerance`, at any depth, and all else exactly. Objects may have more keys. */
export function expectNear(actual: unknown, expected: unknown, tolerance = TOLERANCE, path = 'value') {
  if (typeof expected === 'number') {
    if (typeof actual === 'number' && Math.abs(actual - expected) <= tolerance) return;
    expect.fail(`${path} is ${actual}, not ${expected} ± ${tolerance}`);
  }
  if (typeof expected !== 'object' || expected === null) return expect(actual, path).toBe(expected);
  const fields = actual as Record<string, unknown> | undefined;
  if (Array.isArray(expected)) expectNear(fields?.length, expected.length, 0, `${path}.length`);
  for (const [key, value] of Object.entries(expected)) {
    expectNear(fields?.[key], value, tolerance, `${path}.${key}`);
  }
}

export function expectWithin(values: number[], min: number, max: number, slack = 1e-5) {
  expect(values.length).toBeGreaterThan(0);
  expect(Math.min(...values)).toBeGreaterThanOrEqual(min - slack);
  expect(Math.max(...values)).toBeLessThanOrEqual(max + slack);
}

/** The Kolmogorov–Smirnov test. A truly uniform sample fails about once in 8,000 seeds. */
export function expectUniform(values: number[], min: number, max: number) {
  expectWithin(values, min, max, TOLERANCE * (max - min));
  const sorted = values.map((value) => (value - min) / (max - min)).sort((a, b) => a - b);
  const n = sorted.length;
  const gap = Math.max(...sorted.map((u, i) => Math.max(u - i / n, (i + 1) / n - u)));
  expect(gap, 'distance from the uniform distribution').toBeLessThan(2.2 / Math.sqrt(n));
}

/** Pearson's r, within four standard errors of zero. */
export function expectUncorrelated(a: number[], b: number[]) {
  const centred = (values: number[]) => {
    const centre = mean(values);
    return values.map((value) => value - centre);
  };
  const r = dot(normalize(centred(a)), normalize(centred(b)));
  expect(Math.abs(r), 'correlation').toBeLessThan(4 / Math.sqrt(a.length));
}

/** A count of `trials` events of chance `chance`, within four standard deviations. */
export function expectBinomial(count: number, trials: number, chance: number) {
  expectNear(count, trials * chance, 4 * Math.sqrt(trials * chance * (1 - chance)), 'count');
}

export const range = (length: number, from = 0) => Array.from({ length }, (_, i) => from + i);
export const column = (rows: number[][], index: number) => rows.map((row) => row[index]);
export const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

export const plus = (a: number[], b: number[]) => a.map((value, i) => value + b[i]);
export const minus = (a: number[], b: number[]) => a.map((value, i) => value - b[i]);
export const times = (a: number[], factor: number) => a.map((value) => value * factor);
export const dot = (a: number[], b: number[]) => a.reduce((sum, value, i) => sum + value * b[i], 0);
export const length = (a: number[]) => Math.sqrt(dot(a, a));
export const normalize = (a: number[]) => times(a, 1 / length(a));
export const cross = ([ax, ay, az]: number[], [bx, by, bz]: number[]) => [
  ay * bz - az * by,
  az * bx - ax * bz,
  ax * by - ay * bx,
];

export function turn(axis: Vec3, degrees: number): Quaternion {
  const half = (degrees * Math.PI) / 360;
  return [...times(normalize(axis), Math.sin(half)), Math.cos(half)] as Quaternion;
}

/** Rodrigues' formula, which shares no arithmetic with a quaternion. */
export function rotate(v: number[], axis: Vec3, degrees: number) {
  const k = normalize(axis);
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return plus(plus(times(v, cos), times(cross(k, v), sin)), times(k, dot(k, v) * (1 - cos)));
}

export const Z: Vec3 = [0, 0, 1];
