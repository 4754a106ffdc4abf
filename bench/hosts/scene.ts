import type { Sprite } from '../contenders/contender.js';
import type { Api, Surface } from '../gpu/contender.js';

export const ALIVE = 20_000;
export const CUBES = 10_000;

/** The particles in a host's scene. */
export interface Fountain {
  update(): void;
  sprites(): Iterable<Sprite> | Promise<Iterable<Sprite>>;
}

export interface HostScene {
  /** Absent where the host is measured alone. */
  fountain?: Fountain;
  render(): void;
  canvas: HTMLCanvasElement;
  finish: Surface['finish'];
}

export type Engine = 'Iskra' | 'peer' | 'none';
export type CreateScene = (api: Api, engine: Engine) => Promise<HostScene>;
