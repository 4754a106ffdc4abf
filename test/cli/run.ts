import { spawnSync } from 'node:child_process';
import { inject } from 'vitest';

/** The built command line, as bundle.ts has joined it. */
export const MAIN: string = inject('cli');

/** Runs Node to its end, with pipes for its output. */
export function node(args: string[], cwd?: string) {
  return spawnSync(process.execPath, args, { cwd, encoding: 'utf8', maxBuffer: Infinity });
}

/** Runs the built command line. No argument may hold a space. */
export function iskra(line: string, cwd?: string) {
  return node([MAIN, ...line.split(' ').filter(Boolean)], cwd);
}

/** An effect of one particle, born at time 0, that lives for 10 s. */
export function oneParticle(emitter: object = {}, top: object = {}) {
  const spawn = { bursts: [{ time: 0, count: 1 }] };
  const view = { center: [0, 0], height: 2 };
  return { version: 1, view, ...top, emitters: [{ name: 'dot', spawn, lifetime: 10, ...emitter }] };
}
