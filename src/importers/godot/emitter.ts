import type { EmitterFile } from '../../compiler/schema/emitter.js';
import { unlessEmpty } from '../shared/collections.js';
import { transformKey } from '../shared/transform.js';
import { encoderOf } from './look/color.js';
import type { Look } from './look/look.js';
import { attractorsOf } from './motion/attractors.js';
import { collidersOf } from './motion/colliders.js';
import { gravityOf, steeringOf } from './motion/forces.js';
import { launchOf } from './motion/launch.js';
import { type Start, startOf } from './motion/shape.js';
import { displacementOf } from './motion/turbulence.js';
import type { Placed } from './scene/place.js';
import { lifetimeOf, loseSteps } from './spawn.js';
import type { System } from './system.js';

const MAX_DRAWS = 8;

function drawingOf(
  { node }: System,
  looks: readonly Look[],
): Pick<EmitterFile, 'size' | 'rotation' | 'color' | 'draw'> {
  if (looks.length === 0) return { draw: { type: 'none' } };
  const rotation = looks.find((look) => look.rotation !== undefined)?.rotation;
  if (looks.length === 1)
    return { size: looks[0].size, rotation, color: looks[0].color, draw: looks[0].draw };
  if (looks.length > MAX_DRAWS) node.lose('', 'dropped', `only its first ${MAX_DRAWS} surfaces are drawn`);
  if (
    looks.some(
      (look) => look.draw.type !== 'trail' && JSON.stringify(look.rotation) !== JSON.stringify(rotation),
    )
  )
    node.lose('draw_passes', 'approximated', 'all passes turn by the angle of the first that has one');
  return {
    rotation,
    draw: looks.slice(0, MAX_DRAWS).map(({ draw, size, color }) => ({ ...draw, size, color })),
  };
}

/** All of an emitter but its name and its births. `parent` is there for a sub-emitter. */
export async function emitterOf(
  system: System,
  looks: readonly Look[],
  nodes: readonly Placed[],
  parent?: System,
): Promise<EmitterFile> {
  const { process, attributes } = system;
  loseSteps(system);
  const steering = steeringOf(system);
  // A 2D node whose material moves in 3D shows its shadow, so depth is kept only where it changes that.
  const isFlat = system.isFlat || (system.is2D && steering.length === 0);
  const encode = looks[0] ? encoderOf(looks[0].surface) : (color: readonly number[]) => color;
  // A sub-emitter's particles start at their parent, whatever its shape.
  const { shape, offsets, isDirected }: Start = parent ? { offsets: [] } : startOf(system, isFlat, encode);
  const launch = parent?.process.flag('sub_emitter_keep_velocity')
    ? {}
    : launchOf(system, isFlat, isDirected);
  const forces = [...gravityOf(system), ...steering, ...attractorsOf(system, nodes)];
  return {
    space: system.isLocal ? 'local' : undefined,
    transform: transformKey(system.frame),
    shape,
    attributes: unlessEmpty(attributes),
    lifetime: lifetimeOf(system),
    position: [...offsets, ...(parent ? [] : displacementOf(system))].join(' + ') || undefined,
    ...launch,
    inheritVelocity: process.number('inherit_velocity_ratio') || undefined,
    forces: unlessEmpty(forces),
    colliders: unlessEmpty(await collidersOf(system, nodes)),
    ...drawingOf(system, looks),
  };
}
