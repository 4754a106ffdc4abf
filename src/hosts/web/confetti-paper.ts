import type { EffectFile } from '../../compiler/schema/effect.js';

/** Paper of one colour, born by `emit`. A unit is a CSS pixel. The build ships it compiled. */
export const PAPER: EffectFile = {
  version: 1,
  // The overlay has its own camera, but without a view the code that fits one would be fetched.
  view: { center: [0, 0], height: 1000 },
  params: {
    tint: { default: '#ffffff' },
    angle: { default: 90 },
    spread: { default: 70 },
    power: { default: 1 },
    side: { default: 10 },
  },
  emitters: [
    {
      name: 'paper',
      spawn: { rate: 0 },
      attributes: { heading: '(angle + spread * random(-0.5, 0.5)) * PI / 180', sway: { min: 3, max: 7 } },
      lifetime: { min: 2.4, max: 3.4 },
      velocity: 'vec3(cos(heading), sin(heading), 0) * 1700 * sqrt(random(0.05, 1)) * power',
      forces: [
        { type: 'drag', value: 3.2 },
        { type: 'gravity', value: 'vec3(220 * sin(sway * age), random(-620, -420), 0)' },
      ],
      // A sheet that turns over looks narrower. That takes less code than a tumble in 3D.
      size: 'side * vec2(1, random(0.5, 0.9) * abs(cos(random(5, 14) * age)))',
      rotation: 'random(0, 360) + random(-300, 300) * age',
      color: 'tint * vec4(vec3(0.9 + 0.1 * sin(2 * sway * age)), min(1, 4 - 4 * life))',
      draw: { texture: 'square' },
    },
  ],
};
