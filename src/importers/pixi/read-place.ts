import type { Span } from '../shared/numbers.js';
import { readAngle, readPoint } from './axes.js';
import type { Field } from './field.js';
import type { Place } from './settings.js';

export function readRect(data: Field): Place {
  return {
    kind: 'rect',
    corner: readPoint(data),
    width: data.get('w').number(),
    height: data.get('h').number(),
  };
}

export function readTorus(data: Field, radius: Span, turns: boolean): Place {
  return { kind: 'torus', center: readPoint(data), radius, turns };
}

/** One list of points, or a list of such lists. */
export function readChains(field: Field): Place {
  const items = field.exists ? field.items() : [];
  const chains = items[0]?.type === 'array' ? items.map((chain) => chain.items()) : [items];
  return { kind: 'chains', chains: chains.map((chain) => chain.map(readPoint)), field };
}

export function readBurst(start: Field, spacing: Field, distance = 0): Place {
  return { kind: 'burst', start: readAngle(start), spacing: readAngle(spacing), distance };
}
