import { Tinypool } from 'tinypool';
import { Film } from '../../bake/film.js';
import type { Recipe } from '../../bake/recipe.js';
import type { Span } from '../../bake/settings.js';
import { inOwnWorld } from '../../loading/own-world.js';
import { FORMATS } from './formats.js';
import type { Kind } from './target.js';

export interface Job {
  readonly kind: Kind;
  readonly recipe: Recipe;
  readonly wasm: boolean;
  /** The frames that all workers have drawn, in shared memory. */
  readonly drawn: Int32Array;
}

const { kind, recipe, wasm, drawn }: Job = Tinypool.workerData;
const opening = Promise.all([FORMATS[kind](), Film.open(recipe, inOwnWorld({ wasm }))]);
// A failure belongs to the first task, which reports it. Left alone, it would crash the thread.
opening.catch(() => {});

export async function sample(frame: number): Promise<unknown> {
  const [format, film] = await opening;
  const result = format.survey?.sample(film, frame);
  Atomics.add(drawn, 0, 1);
  return result;
}

export async function encode({ span, look }: { span: Span; look: unknown }): Promise<unknown[]> {
  const [format, film] = await opening;
  const pieces = [];
  for (const piece of format.encode(film, span, look)) {
    if (piece) pieces.push(piece);
    Atomics.add(drawn, 0, 1);
  }
  return pieces;
}
