const FAMILIES = 'Sine Quad Cubic Quart Quint Expo Circ Back Elastic Bounce'.split(' ') as EasingFamily[];

export type EasingFamily =
  'Sine' | 'Quad' | 'Cubic' | 'Quart' | 'Quint' | 'Expo' | 'Circ' | 'Back' | 'Elastic' | 'Bounce';
export type EasingName = `ease${'In' | 'Out' | 'InOut'}${EasingFamily}`;

export const EASING_NAMES = FAMILIES.flatMap((family) =>
  ['In', 'Out', 'InOut'].map((way) => `ease${way}${family}`),
);
