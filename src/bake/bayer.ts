const BAYER = Float32Array.from({ length: 64 }, (_, cell) => {
  const [x, y] = [cell & 7, cell >> 3];
  let rank = 0;
  for (let bit = 0; bit < 3; bit++) rank = (rank << 2) | ((((x ^ y) >> bit) & 1) << 1) | ((y >> bit) & 1);
  return (rank + 0.5) / 64;
});

/** An ordered dither's threshold, between 0 and 1. It depends on the place alone, so it cannot flicker. */
export function threshold(x: number, y: number): number {
  return BAYER[((y & 7) << 3) | (x & 7)];
}
