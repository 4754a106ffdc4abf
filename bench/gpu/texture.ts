const SIDE = 64;

/** A white dot that fades to its rim. Every engine gets these pixels, with mipmaps. */
export const dot = {
  width: SIDE,
  height: SIDE,
  data: Uint8Array.from({ length: SIDE * SIDE * 4 }, (_, byte) => {
    if (byte % 4 < 3) return 255;
    const [x, y] = [(byte >> 2) % SIDE, Math.floor(byte / 4 / SIDE)].map((at) => (2 * at + 1) / SIDE - 1);
    return Math.round(255 * Math.max(0, 1 - x * x - y * y) ** 2);
  }),
};
