import { createRequire } from 'node:module';
import type * as Core from '@pixi/core';
import {
  Emitter,
  LinkedListContainer,
  upgradeConfig,
  type EmitterConfigV3,
  type Particle,
} from '@pixi/particle-emitter';

// The emitter is CommonJS, and knows only that build's textures.
const { BaseTexture, Texture } = createRequire(import.meta.url)('@pixi/core') as typeof Core;

/** A particle with y up, angles counter-clockwise in radians, and colours to 1. */
export interface Seen {
  x: number;
  y: number;
  scale: number;
  rotation: number;
  color: number[];
}

/** Short, since Pixi's motion is only right to the first order, and in step with no config's interval. */
export const STEP = 1 / 241.37;

// One emitter serves all runs, since filling its pool is what takes the time.
const stage = new LinkedListContainer();
const emitter = new Emitter(stage, configOf('{ "lifetime": { "min": 1, "max": 1 } }'));

/** Mulberry32. */
function seeded(seed: number): () => number {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let t = Math.imul(seed ^ (seed >>> 15), seed | 1);
    t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Blank textures take the place of names, which Pixi would fetch. */
function configOf(text: string): EmitterConfigV3 {
  const blank = (art: unknown): unknown =>
    typeof art === 'string' ? Object.assign(new Texture(new BaseTexture()), { textureCacheIds: [art] }) : art;
  const config = JSON.parse(text, (key, value) =>
    key === 'texture' ? blank(value) : key === 'textures' ? value.map(blank) : value,
  );
  return upgradeConfig(config, [Texture.EMPTY]);
}

/** Runs the real emitter, and gives its particles after each of these numbers of steps. */
export function playOriginal(text: string, seed: number, steps: number[]): (Seen & { texture: string })[][] {
  const random = Math.random;
  // Not a mock, which would record millions of calls.
  Math.random = seeded(seed);
  try {
    emitter.init(configOf(text));
    let done = 0;
    return steps.map((until) => {
      for (; done < until; done++) emitter.update(STEP);
      const seen = [];
      for (let child = stage.firstChild; child; child = child.nextChild!) {
        const { x, y, scale, rotation, tint, alpha, texture } = child as Particle;
        const color = [...[16, 8, 0].map((shift) => ((Number(tint) >> shift) & 255) / 255), alpha];
        seen.push({
          x,
          y: -y,
          scale: scale.x,
          rotation: -rotation,
          color,
          texture: texture.textureCacheIds[0],
        });
      }
      return seen;
    });
  } finally {
    Math.random = random;
  }
}
