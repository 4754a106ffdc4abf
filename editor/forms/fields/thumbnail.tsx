import type { Pixels } from 'iskra';
import { decodeImage } from 'iskra/raster';
import { builtinTexture } from 'iskra/tools';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { heldImages, imagesChanged } from '../../files/images.js';
import { readTexture } from '../../files/read-texture.js';
import { COLUMNS, isBuiltin } from '../model/texture.js';

/** Those of a built-in, or of an image that the page holds. */
export const pixelsOf = (name: string): Pixels | undefined =>
  isBuiltin(name) ? builtinTexture(name) : heldImages.value.get(name)?.pixels;

function usePixels(name: string): Pixels | undefined {
  const atHand = useMemo(() => pixelsOf(name), [name, heldImages.value]);
  const [read, setRead] = useState<{ name: string; pixels: Pixels }>();
  useEffect(() => {
    if (atHand || !name) return;
    let isWanted = true;
    readTexture(name)
      .then(decodeImage)
      .then(
        (pixels) => isWanted && setRead({ name, pixels }),
        // The preview reads it too, and says what is wrong.
        () => isWanted && setRead(undefined),
      );
    return () => void (isWanted = false);
  }, [name, atHand, imagesChanged.value]);
  return atHand ?? (read?.name === name ? read.pixels : undefined);
}

/** A texture, or the first frame of a built-in that has several. */
export function Thumbnail({ name }: { name: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const pixels = usePixels(name);
  useLayoutEffect(() => {
    if (!pixels || !canvas.current) return;
    const { width, height, data } = pixels;
    Object.assign(canvas.current, { width: width / (COLUMNS.get(name) ?? 1), height });
    canvas.current
      .getContext('2d', { willReadFrequently: true })
      ?.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
  }, [pixels]);
  return pixels ? <canvas ref={canvas} /> : <span aria-hidden>…</span>;
}
