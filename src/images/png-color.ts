import { damaged } from './errors.js';
import type { Chunk, PngHeader } from './png-file.js';

/** Writes one pixel's samples as RGBA bytes. */
type ColorWriter = (samples: Uint16Array, data: Uint8Array, at: number) => void;

export function pngColorWriter(header: PngHeader, chunks: readonly Chunk[]): ColorWriter {
  const body = (name: string) => chunks.find(({ type }) => type === name)?.body ?? new Uint8Array(0);
  return header.indexed ? paletteWriter(body('PLTE'), body('tRNS')) : directWriter(header, body('tRNS'));
}

function paletteWriter(colors: Uint8Array, alphas: Uint8Array): ColorWriter {
  return (samples, data, at) => {
    const index = samples[0];
    if (index * 3 + 3 > colors.length) throw damaged('PNG', `colour ${index} is not in its palette`);
    for (let c = 0; c < 3; c++) data[at + c] = colors[index * 3 + c];
    data[at + 3] = index < alphas.length ? alphas[index] : 255;
  };
}

/** `key` is the one colour that is transparent, as 16-bit samples, in an image with no alpha channel. */
function directWriter({ channels, depth }: PngHeader, key: Uint8Array): ColorWriter {
  const toByte = 255 / (2 ** depth - 1);
  const isGrey = channels < 3;
  const hasAlpha = channels % 2 === 0;
  const hasKey = key.length === channels * 2;
  const matchesKey = (sample: number, c: number) => sample === key[c * 2] * 256 + key[c * 2 + 1];
  return (samples, data, at) => {
    for (let c = 0; c < 3; c++) data[at + c] = samples[isGrey ? 0 : c] * toByte + 0.5;
    if (hasAlpha) data[at + 3] = samples[channels - 1] * toByte + 0.5;
    else data[at + 3] = hasKey && samples.every(matchesKey) ? 0 : 255;
  };
}
