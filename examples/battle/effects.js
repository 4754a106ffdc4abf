// What the battle needs beside the presets.

export const dust = {
  version: 1,
  name: 'dust',
  emitters: [
    {
      name: 'cloud',
      spawn: { rate: 9 },
      shape: { type: 'box', size: [1.2, 0.1, 1.2] },
      lifetime: { min: 1, max: 1.8 },
      velocity: [0, 0.35, 0],
      size: '0.6 + 1.2 * life',
      rotation: { min: 0, max: 360 },
      color: 'vec4(0.5, 0.45, 0.42, 0.22 * sin(PI * life))',
      draw: { texture: 'smoke' },
    },
  ],
};

/** The flash stays at the muzzle, and the tracer is born along the way as the instance moves. */
export const shell = {
  version: 1,
  name: 'shell',
  params: { tint: { default: [1, 0.5, 0.15] } },
  emitters: [
    {
      name: 'flash',
      spawn: { bursts: [{ count: 1 }] },
      lifetime: 0.15,
      size: 3,
      color: 'vec4(tint + 0.4, 1 - life)',
      draw: { texture: 'flare', blend: 'add' },
    },
    {
      name: 'tracer',
      spawn: { rate: 260 },
      shape: { type: 'sphere', radius: 0.03 },
      lifetime: { min: 0.2, max: 0.45 },
      size: '0.4 * (1 - life)',
      color: 'vec4(tint + 0.5 * (1 - life), 0.8)',
      draw: { blend: 'add' },
    },
  ],
};
