// The lazy part for forces that steer: a speed limit, a brake, a pace or a current.
export { carriedReach } from './bounds/currents.js';
export {
  braked,
  capped,
  carried,
  foresee,
  ownVelocityAfter,
  pathOf,
  withinLimit,
} from './motion/steering.js';
