// What `#image-decoder` is in Node.
import type { SharpOptions } from 'sharp';
import type { Font } from './css-font.js';
import { damaged } from './errors.js';
import type { ImageFormat } from './format.js';
import { checkSize, type Pixels } from './pixels.js';
import { loadSharp } from './sharp.node.js';
import { withPixelSize } from './svg.js';
import type { Typesetter } from './typesetter.js';

/** Pixels to an inch in CSS. libvips takes an SVG to have 72, and enlarges it by the ratio. */
const SVG_DENSITY = 96;
/** A small SVG can ask for filters that take hours. */
const SVG_SECONDS = 60;

/** libjpeg only warns of lost pixels, as it does of harmless oddities that cameras write. */
const HARMLESS_JPEG_WARNING = /extraneous bytes|Invalid SOS parameters|unknown JFIF|Unknown Adobe/;

/** The first line of libvips's message, less the names of its parts. */
function causeOf({ message }: Error): string {
  const cause = message
    .split('\n')[0]
    .replace(/^(Input buffer )?(has corrupt header: ?)?((vips\w+|tiff\w+|glib): )?/i, '');
  return cause || 'its header is not valid';
}

/** As browsers convert it when they ignore the profile. */
function cmykToRgba(inks: Uint8Array, channels: number): Uint8Array {
  const data = channels === 4 ? inks : new Uint8Array((4 * inks.length) / channels);
  for (let from = 0, to = 0; to < data.length; from += channels, to += 4) {
    const light = (255 - inks[from + 3]) / 255;
    for (let c = 0; c < 3; c++) data[to + c] = (255 - inks[from + c]) * light + 0.5;
    data[to + 3] = channels > 4 ? inks[from + 4] : 255;
  }
  return data;
}

async function decodeWithSharp(
  bytes: Uint8Array,
  name: string,
  failOn: SharpOptions['failOn'],
): Promise<Pixels> {
  const sharp = await loadSharp();
  // Given bytes and no path, librsvg has no base URL, and so follows no reference but a data URI.
  const image = sharp(bytes, {
    failOn,
    ignoreIcc: true,
    // Browsers do not turn a WebP by its EXIF.
    autoOrient: name !== 'WebP',
    limitInputPixels: false,
    density: SVG_DENSITY,
  });
  if (name === 'SVG') image.timeout({ seconds: SVG_SECONDS });
  const fail = (error: Error): never => {
    if (error.message.startsWith('timeout'))
      throw new Error(`the SVG file takes over ${SVG_SECONDS} s to draw`);
    throw damaged(name, causeOf(error));
  };
  const header = await image.metadata().catch(fail);
  checkSize(name, header.width, header.height);
  const isCmyk = header.space === 'cmyk';
  if (isCmyk) image.pipelineColourspace('cmyk').toColourspace('cmyk');
  else image.toColourspace('srgb').ensureAlpha();
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true }).catch(fail);
  const samples = new Uint8Array(data.buffer, data.byteOffset, data.length);
  return {
    width: info.width,
    height: info.height,
    data: isCmyk ? cmykToRgba(samples, info.channels) : samples,
  };
}

export async function decodeFile(bytes: Uint8Array, { name }: ImageFormat): Promise<Pixels> {
  if (name === 'SVG') return decodeWithSharp(withPixelSize(bytes, 72 / SVG_DENSITY), name, 'error');
  if (name !== 'JPEG') return decodeWithSharp(bytes, name, 'error');
  return decodeWithSharp(bytes, name, 'warning').catch((error: Error) => {
    if (!HARMLESS_JPEG_WARNING.test(error.message)) throw error;
    return decodeWithSharp(bytes, name, 'error');
  });
}

export function decodeTiff(bytes: Uint8Array): Promise<Pixels> {
  return decodeWithSharp(bytes, 'TIFF', 'error');
}

export const openTypesetter: (font: Font, text: string) => Promise<Typesetter> = async (font) =>
  (await import('./typesetter.node.js')).openTypesetter(font);

/** A lossless still. A greater effort takes several times as long, for a few percent. */
export async function encodeWebp({ width, height, data }: Pixels): Promise<Uint8Array> {
  const sharp = await loadSharp();
  return sharp(data, { raw: { width, height, channels: 4 } })
    .webp({ lossless: true, exact: true, effort: 1 })
    .toBuffer();
}
