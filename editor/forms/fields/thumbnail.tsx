import type { Pixels } from 'iskra';
import { decodeImage } from 'iskra/raster';
import { builtinTexture } from 'iskra/tools';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { heldAssets, assetsChanged } from '../../files/assets/assets.js';
import { readTexture } from '../../files/assets/read.js';
import { loadedTextures } from '../../state.js';
import { COLUMNS, isBuiltin } from '../model/texture.js';

/** Those of a built-in, or of an image that the page holds. */
export const pixelsOf = (name: string): Pixels | undefined =>
  isBuiltin(name) ? builtinTexture(name) : heldAssets.value.get(name)?.pixels;

/** The preview reads what the effect names. Only a file that is merely offered is read here. */
function usePixels(name: string, isOffered: boolean): Pixels | undefined {
  const held = useMemo(() => pixelsOf(name), [name, heldAssets.value]);
  const atHand = held ?? loadedTextures.value.get(name);
  const [read, setRead] = useState<{ name: string; pixels: Pixels }>();
  useEffect(() => {
    if (atHand || !isOffered) return;
    let isWanted = true;
    readTexture(name)
      .then(decodeImage)
      .then(
        (pixels) => isWanted && setRead({ name, pixels }),
        // Once it is chosen, the preview says what is wrong.
        () => isWanted && setRead(undefined),
      );
    return () => void (isWanted = false);
  }, [name, isOffered, atHand, assetsChanged.value]);
  return atHand ?? (read?.name === name ? read.pixels : undefined);
}

/** A texture, or the first frame of a built-in that has several. */
export function Thumbnail({ name, isOffered = false }: { name: string; isOffered?: boolean }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const pixels = usePixels(name, isOffered);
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
