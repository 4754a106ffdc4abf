/** A small square to paint on and read back. */
export function createScratch(side: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}
