import type { Value } from '../../compiler/modules/values/schema.js';
import type { EmitterFile } from '../../compiler/schema/emitter.js';
import type { Conversion } from '../conversion.js';
import { rangeOf } from '../shared/numbers.js';
import { alongOnce } from './axes.js';
import { facesItsStart } from './facing.js';
import { meshStartOf } from './mesh-emitter.js';
import type { Nodes } from './nodes.js';
import type { Placement } from './placement.js';
import { spanOf } from './read.js';
import { startOf } from './shapes.js';
import type { System } from './system.js';
import { isZero, plus, times, type Vector } from './terms.js';

export interface Birth {
  readonly keys: Pick<EmitterFile, 'shape' | 'position' | 'speed' | 'velocity'>;
  /** For quads that face along it. */
  readonly direction: Vector;
}

/** So slow that nothing is seen to move, but a particle has a direction to face. */
const CREEP = 0.0001;

/** `travel` is how far an animation has moved the emitter. */
export async function birthOf(
  system: System,
  { axes, origin }: Placement,
  { nodes, conversion }: { nodes: Nodes; conversion: Conversion },
  travel: Value[],
): Promise<Birth> {
  const isMesh = system.get('particleEmitterType').get('type').text('') === 'MeshParticleEmitter';
  const start = isMesh ? await meshStartOf(system, axes, nodes, conversion) : startOf(system, axes);
  const place = plus(alongOnce(axes, system, 'point', start.point), origin);
  const moves = travel.some((part) => part !== 0);
  if (moves) system.attributes.travel = travel;
  const position = moves ? plus(place, 'travel') : place;
  const keys = { ...(start.shape && { shape: start.shape }), ...(!isZero(position) && { position }) };

  const power = spanOf(system.field, 'EmitPower', 1, system.pace);
  const isFaced = facesItsStart(system);
  if (typeof start.direction === 'number') {
    const length = start.direction;
    const speed = rangeOf([power[0] * length, power[1] * length]) || (isFaced ? CREEP : 0);
    if (isFaced) system.named('direction', 'normalize(velocity)');
    return { keys: { ...keys, ...(speed !== 0 && { speed }) }, direction: 'direction' };
  }
  if (isZero(power) && !isFaced) return { keys, direction: 'velocity' };
  const turned = alongOnce(axes, system, 'aim', start.direction);
  const direction = isFaced ? system.named('direction', turned) : turned;
  const velocity =
    isZero(power) || isZero(direction) ? undefined : times(system.drawn('heightAndMotion', power), direction);
  return { keys: { ...keys, ...(velocity !== undefined && { velocity }) }, direction };
}
