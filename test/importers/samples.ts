import { encodePng } from 'iskra/raster';

/** An opaque image with these values in its red channel. */
export function redsPng(width: number, reds: number[]): Uint8Array {
  const data = Uint8Array.from(reds.flatMap((red) => [red, 0, 0, 255]));
  return encodePng({ width, height: reds.length / width, data });
}

/** Particles that stand still at (300, 200), with y down. */
export function pixiConfig(texture = 'spark.png'): string {
  const behaviors = [{ type: 'textureSingle', config: { texture } }];
  const config = { lifetime: { min: 1, max: 1 }, frequency: 0.1, pos: { x: 300, y: 200 }, behaviors };
  return JSON.stringify(config, null, 2);
}
