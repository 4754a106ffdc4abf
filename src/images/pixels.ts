/** An image as RGBA bytes, sRGB with straight alpha, rows from the top. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array | Uint8ClampedArray;
}

export const MAX_SIDE = 8192;

/** Decoders call this on the header's figures, before they allocate anything. */
export function checkSize(format: string, width: number, height: number): void {
  const size = `the ${format} image is ${width} x ${height} pixels`;
  if (width === 0 || height === 0) throw new Error(`${size}, so it is empty`);
  if (width > MAX_SIDE || height > MAX_SIDE) throw new Error(`${size}; a side may be 8,192 at most`);
}
