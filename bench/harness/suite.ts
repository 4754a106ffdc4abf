import { quantile } from './rounds.js';

export interface SuiteOptions {
  rounds: number;
  /** For the GPU suites, which otherwise choose by the adapter. */
  particles?: number[];
  /** For the battle: how many instances, and which of its rows. */
  instances?: number;
  rows?: string[];
  /** The folder of a baseline that is built already. */
  baseline?: string;
  /** Adds a line to the report, above the suite's figures. */
  note(text: string): void;
}

export interface Suite {
  description: string;
  /** Runs only when it is named. */
  onRequest?: boolean;
  run(options: SuiteOptions): Promise<Figure[]>;
}

export interface Target {
  relation: 'at least' | 'at most' | 'under';
  limit: number;
}

export interface Figure {
  name: string;
  /** The median of `samples`. */
  value: number;
  unit: string;
  samples: number[];
  targets: (Target & { met: boolean })[];
}

export const atLeast = (limit: number): Target => ({ relation: 'at least', limit });
export const atMost = (limit: number): Target => ({ relation: 'at most', limit });
export const under = (limit: number): Target => ({ relation: 'under', limit });

export function figure(name: string, samples: number[], unit: string, ...targets: Target[]): Figure {
  const value = quantile(samples, 0.5);
  return { name, value, unit, samples, targets: targets.map((t) => ({ ...t, met: meets(value, t) })) };
}

/** Divides round by round: two samples of one round saw much the same machine. */
export function ratio(name: string, dividends: number[], divisors: number[], ...targets: Target[]): Figure {
  const quotients = dividends.map((dividend, round) => dividend / divisors[round]);
  return figure(name, quotients, 'times', ...targets);
}

function meets(value: number, { relation, limit }: Target): boolean {
  return { 'at least': value >= limit, 'at most': value <= limit, under: value < limit }[relation];
}
