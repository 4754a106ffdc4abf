import { Color, SRGBColorSpace, type BufferGeometry } from 'three';
import type { MeshSource } from '../../../runtime/load-options.js';

const GETTERS = ['getX', 'getY', 'getZ', 'getW'] as const;

/** `width` numbers for each vertex. A fourth that the attribute lacks is `fourth`. */
export function numbersOf(
  from: BufferGeometry['attributes'][string] | undefined,
  width: number,
  fourth = 1,
): Float32Array | undefined {
  return (
    from &&
    new Float32Array(from.count * width).map((_, i) =>
      i % width < from.itemSize
        ? from[GETTERS[i % width]](Math.floor(i / width))
        : i % width === 3
          ? fourth
          : 0,
    )
  );
}

export function copyGeometry({ attributes, index, drawRange }: BufferGeometry): MeshSource {
  const { position, normal, uv, color } = attributes;
  const colors = numbersOf(color, 4);
  const [light, srgb] = [new Color(), new Color()];
  for (let at = 0; colors && at < colors.length; at += 4) {
    const { r, g, b } = light.fromArray(colors, at).getRGB(srgb, SRGBColorSpace);
    colors.set([r, g, b], at);
  }
  const corners =
    Math.min((index ?? position)?.count ?? 0, drawRange.start + drawRange.count) - drawRange.start;
  return {
    positions: numbersOf(position, 3) ?? [],
    indices: new Uint32Array(Math.max(corners, 0)).map(
      (_, i) => index?.getX(drawRange.start + i) ?? drawRange.start + i,
    ),
    normals: numbersOf(normal, 3),
    // In three, v runs up.
    uvs: numbersOf(uv, 2)?.map((x, i) => (i % 2 ? 1 - x : x)),
    colors,
  };
}
