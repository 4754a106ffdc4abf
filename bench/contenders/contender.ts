/** Seconds. */
export const FRAME = 1 / 60;

export interface Workload {
  /** Particles alive once births and deaths balance, over all instances. */
  alive: number;
  turbulent?: boolean;
  instances?: number;
}

export interface Sprite {
  y: number;
  size: number;
  alpha: number;
}

/** An engine that plays the fountain. */
export interface Contender {
  /** Advances by one `FRAME` and fills the instance buffer. */
  frame(): void;
  /** Reads back the instance buffer, to prove that the work was done. */
  sprites(): Iterable<Sprite>;
}

export type CreateContender = (workload: Workload) => Contender | Promise<Contender>;
