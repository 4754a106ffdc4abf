export const SIDE = 32;
export const [BLACK, RED, GREEN, BLUE, WHITE] = [
  [0, 0, 0],
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 255],
];
export const PURPLE = [128, 64, 192];

/** An effect with one square that stays where it is for each emitter. */
export const squares = (...emitters) => ({
  version: 1,
  emitters: emitters.map(({ draw, ...keys }) => ({
    spawn: { bursts: [{ time: 0, count: 1 }] },
    lifetime: 100,
    size: 8,
    ...keys,
    draw: { texture: 'square', ...draw },
  })),
});

/** Reads a canvas at once after a render. The function takes x and y from its top left. */
export function read(canvas) {
  const context = new OffscreenCanvas(SIDE, SIDE).getContext('2d', { willReadFrequently: true });
  context.drawImage(canvas, 0, 0);
  return (x, y) => [...context.getImageData(x, y, 1, 1).data.subarray(0, 3)];
}

/** What the test compares: a name, the colours that were drawn, and the right ones. */
export const seen = [];
export const see = (name, got, wanted) => seen.push([name, got.flat(), wanted.flat()]);
