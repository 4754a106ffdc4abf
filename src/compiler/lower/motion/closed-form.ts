import { max, select } from '../../ir/builder.js';
import { follow, type Arc } from '../../ir/library/arc.js';
import { allFinite, plus, times } from '../../ir/library/vector.js';
import type { Birth } from '../spawn/birth.js';
import { BROKEN, isFixed, type MotionModel } from './motion-model.js';
import { accelerationOf, type TotalForce } from './forces.js';
import { motionToWorld, vectorToWorld } from '../frame.js';

/** One arc for the whole life, which `longest` bounds: nothing is stored but birth values, and nothing is stepped. */
export function lowerClosedForm(birth: Birth, netForce: TotalForce, longest: number): MotionModel {
  const { frame } = birth;
  const arc: Arc = { ...birth, acceleration: accelerationOf(netForce, birth), drag: netForce.drag };
  // A frame that is fixed at birth goes into the arc then, and need be neither kept nor applied again.
  const inWorld: Arc | undefined = isFixed(frame.scale)
    ? {
        ...motionToWorld(frame, birth),
        acceleration: plus(
          vectorToWorld(frame, netForce.acceleration),
          times(netForce.worldAcceleration, frame.scale),
        ),
        drag: netForce.drag,
      }
    : undefined;
  const lifetime = max(birth.lifetime, 0);
  const last = follow(inWorld ?? arc, lifetime, longest);
  // An arc that turns back is farthest out on the way, though never as far as a straight path.
  const { position, velocity } = inWorld ?? arc;
  const straight = plus(position, times(velocity, lifetime));
  const isFinite = allFinite([...last.position, ...last.velocity, ...straight, birth.lifetime]);
  const end = select(isFinite, lifetime, BROKEN);
  return {
    closedForm: true,
    // For the living the two are equal, which saves a word.
    birth: { ...birth, lifetime: end },
    end,
    at(age) {
      const local = follow(arc, age, longest);
      return { local, world: inWorld ? follow(inWorld, age, longest) : motionToWorld(frame, local) };
    },
  };
}
