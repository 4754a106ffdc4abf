import { IDENTITY } from '../../math/matrix.js';
import { tidy } from '../shared/numbers.js';
import { mirrorZ } from '../shared/transform.js';
import { axesOf, type Axes } from './axes.js';
import type { Nodes } from './nodes.js';
import type { System } from './system.js';

/** Where a system lies, in Iskra's axes. */
export interface Placement {
  readonly axes: Axes;
  /** Of the emitter. For a sub-emitter it counts from the parent particle. */
  readonly origin: readonly number[];
  /** How far particles are drawn from where Babylon simulates them. It is part of `origin`. */
  readonly shift: readonly number[];
  readonly isLocal: boolean;
}

/** With `isAlone`, the emitter is moved to the origin. */
export function placementOf(system: System, nodes: Nodes, isAlone: boolean): Placement {
  const id = system.get('emitterId');
  const mesh = nodes.mesh(id);
  const saved = mesh ? nodes.matrixOf(mesh) : IDENTITY;
  const matrix = system.isRightHanded ? saved : mirrorZ(saved);
  const place = id.text('') ? matrix.slice(12, 15) : system.vector(system.get('emitter'));
  const shift = isAlone ? place.map((x) => -x) : system.vector(system.get('worldOffset'));
  return {
    axes: axesOf(matrix),
    origin: place.map((x, i) => tidy(x + shift[i])),
    shift,
    isLocal: system.get('isLocal').flag(),
  };
}
