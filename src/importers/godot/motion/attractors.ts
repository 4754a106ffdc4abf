import { invert, transformVector } from '../../../math/matrix.js';
import { unit } from '../../../math/vector.js';
import { short } from '../../shared/numbers.js';
import { decompose } from '../../shared/transform.js';
import type { Force } from '../../shared/types.js';
import type { Placed } from '../scene/place.js';
import type { System } from '../system.js';
import { sumText, vectorText } from '../values/print.js';
import { extentsOf, nearest, neighboursOf, seenFrom } from './neighbours.js';

const MAX_ATTRACTORS = 32;

/** The pull is strongest at the centre, and fades to nothing at the surface. */
function attractorOf(system: System, placed: Placed): Force[] {
  const { item } = placed;
  if (item.type.includes('VectorField')) {
    item.lose('texture', 'dropped', "a vector field in Godot's own format is not read");
    return [];
  }
  const matrix = seenFrom(system, placed);
  const { position, scale } = decompose(matrix);
  const extents = extentsOf(placed).map((half) => Math.max(half, 1e-6));
  const toCenter = `${vectorText(position)} - position`;
  let depth = `length(${toCenter}) / ${short(extents[0] * Math.abs(scale[0])) || 1e-6}`;
  if (!item.type.includes('Sphere')) {
    const inverse = invert(matrix);
    const columns = [0, 4, 8].map((at) => extents.map((half, row) => inverse[at + row] / half));
    const offsets = [...'xyz'].map(
      (axis, i) =>
        `(${sumText([
          [1, `position.${axis}`],
          [-position[i], ''],
        ])})`,
    );
    const [x, y, z] = [0, 1, 2].map((row) => sumText(offsets.map((offset, i) => [columns[i][row], offset])));
    depth = `max(abs(${x}), max(abs(${y}), abs(${z})))`;
  }
  const attenuation = item.number('attenuation', 1);
  const fade = `max(1 - ${depth}, 0)`;
  const amount =
    attenuation === 1 ? fade : attenuation <= 0 ? `step(${depth}, 1)` : `pow(${fade}, ${short(attenuation)})`;
  const share = item.number('directionality');
  const ahead = vectorText(unit(transformVector(matrix, [0, 0, -1])));
  const direction = share
    ? `normalize(mix(normalize(${toCenter}), ${ahead}, ${short(share)}))`
    : `normalize(${toCenter})`;
  const strength = short(item.number('strength', 1) * system.pace ** 2);
  return [
    {
      type: 'acceleration',
      value: `${strength} * ${amount} * ${direction}${system.isFlat ? ' * vec3(1, 1, 0)' : ''}`,
    },
  ];
}

export function attractorsOf(system: System, nodes: readonly Placed[]): Force[] {
  const { is2D, isGpu, isCustom, process } = system;
  if (is2D || !isGpu || isCustom || !process.flag('attractor_interaction_enabled', true)) return [];
  const near = nearest(system, neighboursOf(system, nodes, 'GPUParticlesAttractor'), MAX_ATTRACTORS);
  return near.flatMap((placed) => attractorOf(system, placed));
}
