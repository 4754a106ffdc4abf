export const sparks = {
  name: 'sparks',
  spawn: { rate: 'flow', bursts: [{ time: 0.13, count: 7, every: 0.4 }] },
  shape: { type: 'cone', radius: 0.2, angle: 30 },
  attributes: { spin: { min: -90, max: 90 } },
  lifetime: { min: 0.3, max: 1.2 },
  speed: { min: 1, max: 2 },
  forces: [
    { type: 'gravity', value: [0, -2, 0] },
    { type: 'drag', value: { min: 0, max: 1 } },
  ],
  size: 'random(0.5, 1) * (1 - life)',
  rotation: 'spin * age',
};

export const embers = {
  name: 'embers',
  spawn: { rate: '30 + 20 * sin(3 * time)', perDistance: 3 },
  maxParticles: 20,
  shape: { type: 'sphere', radius: 0.5 },
  lifetime: { min: 0.4, max: 0.9 },
  forces: [
    { type: 'acceleration', value: 'vec3(sin(time), flow / 40, 0) - position' },
    { type: 'turbulence', value: 1, frequency: 1 },
  ],
  color: { min: '#ff0000', max: '#ffff0080' },
};

/** Uses most of the file at once: one emitter in closed form, and one that is stepped and capped. */
export const busyEffect = {
  version: 1,
  params: { flow: { default: 40, min: 0, max: 2000 } },
  emitters: [sparks, embers],
};
