/** Its flames are born along the way and stay in the world, so moving the instance draws the tail. */
export const fireball = {
  version: 1,
  name: 'fireball',
  emitters: [
    {
      name: 'tail',
      spawn: { rate: 420 },
      shape: { type: 'sphere', radius: 0.12 },
      lifetime: { min: 0.15, max: 0.5 },
      speed: { min: 0.1, max: 0.9 },
      forces: [{ type: 'gravity', value: [0, 3, 0] }],
      size: '0.7 * (1 - life)',
      color: {
        curve: [
          [0, '#ffb05070'],
          [0.3, '#ff501070'],
          [1, '#c0100000'],
        ],
      },
      draw: { blend: 'add' },
    },
  ],
};
