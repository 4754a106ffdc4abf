import { burst, paramsOf } from '../conformance/stage.js';

const draw = { texture: 'square' };
const flight = { shape: { type: 'disc', radius: 2 }, speed: { min: 1, max: 3 }, size: 0.5, draw };

/** Emitters of each kind of storage: in closed form, stepped, and a parent with its children. */
export const fireworks = {
  version: 1,
  ...paramsOf({ rate: 40 }),
  emitters: [
    {
      name: 'closed',
      ...flight,
      spawn: { rate: 'rate' },
      lifetime: { min: 0.1, max: 0.4 },
      color: '#ff0000',
    },
    {
      name: 'stepped',
      ...flight,
      spawn: { rate: 'rate' },
      lifetime: { min: 0.2, max: 0.3 },
      forces: [{ type: 'acceleration', value: '-4 * position' }],
      color: '#00ff00',
    },
    {
      name: 'sparks',
      ...flight,
      from: { emitter: 'shells', on: 'death' },
      spawn: burst(3),
      lifetime: 0.2,
    },
    {
      name: 'shells',
      ...flight,
      spawn: { rate: 'rate / 4' },
      lifetime: { min: 0.1, max: 0.2 },
      color: '#0000ff',
    },
  ],
};
