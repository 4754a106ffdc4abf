import type { BuiltinTexture } from './builtin-names.js';
import { paintSoft, paintSquare } from './builtin-soft.js';
import type { Pixels } from './pixels.js';

/** Painters use only arithmetic and square roots, which every JavaScript engine rounds alike. */
export type Painter = () => Pixels;

const painted = new Map<Painter, Pixels>();

/** Painted at first use. Every caller gets the same object. */
export function paintOnce(painter: Painter): Pixels {
  if (!painted.has(painter)) painted.set(painter, painter());
  return painted.get(painter) as Pixels;
}

async function fetchPainter(name: BuiltinTexture): Promise<Painter> {
  switch (name) {
    case 'soft':
      return paintSoft;
    case 'square':
      return paintSquare;
    case 'smoke':
    case 'flames':
    case 'puffs':
      return (await import('./builtin-clouds.js')).CLOUDS[name];
    case 'noise':
      return (await import('./builtin-noise.js')).paintNoise;
    case 'snowflake':
    case 'logo':
      return (await import('./builtin-strokes.js')).STROKED[name];
    default:
      return (await import('./builtin-shapes.js')).SHAPES[name];
  }
}

/** Fetches only the group of painters that has this one. */
export async function loadBuiltin(name: BuiltinTexture): Promise<Pixels> {
  return paintOnce(await fetchPainter(name));
}
