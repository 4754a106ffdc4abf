import { dataView, latin1 } from './bytes.js';
import { damaged, truncated } from './errors.js';
import { checkSize } from './pixels.js';

const HEADER_SIZE = 18;
const FOOTER_SIZE = 26;
const EXTENSION_SIZE = 495;

const KINDS = ['palette', 'color', 'grey'] as const;
const COLOR_BITS = [15, 16, 24, 32];

export interface TgaHeader {
  readonly kind: (typeof KINDS)[number];
  readonly runLength: boolean;
  readonly width: number;
  readonly height: number;
  readonly bitsPerPixel: number;
  readonly fromRight: boolean;
  readonly fromTop: boolean;
  readonly palette: {
    readonly offset: number;
    readonly first: number;
    readonly length: number;
    readonly bits: number;
  };
  readonly pixelOffset: number;
  /** What the bits beside the colour mean. `'likely'` is alpha, unless it hides the whole image. */
  readonly alpha: 'none' | 'likely' | 'straight' | 'premultiplied';
}

export function readTgaHeader(bytes: Uint8Array): TgaHeader {
  if (bytes.length < HEADER_SIZE) throw truncated('TGA');
  const view = dataView(bytes);
  const [idLength, hasPalette, imageType] = bytes;
  const [bitsPerPixel, descriptor] = bytes.subarray(16, 18);
  const kind = KINDS[(imageType & 3) - 1];
  const palette = {
    offset: HEADER_SIZE + idLength,
    first: view.getUint16(3, true),
    length: hasPalette ? view.getUint16(5, true) : 0,
    bits: bytes[7],
  };
  if (!(kind === 'color' ? COLOR_BITS : [8, 16]).includes(bitsPerPixel)) {
    throw damaged('TGA', `a ${kind} image cannot have ${bitsPerPixel} bits a pixel`);
  }
  if (kind === 'palette' && (palette.length === 0 || !COLOR_BITS.includes(palette.bits))) {
    throw damaged('TGA', `its palette has ${palette.length} colours of ${palette.bits} bits`);
  }
  if (descriptor & 0xc0) throw new Error('the TGA file has interleaved rows; save it without interleaving');
  const [width, height] = [view.getUint16(12, true), view.getUint16(14, true)];
  checkSize('TGA', width, height);

  // Writers often leave the count of alpha bits at 0 for a 32-bit palette and for 16-bit grey.
  const declaresAlpha =
    (descriptor & 15) > 0 || kind === 'grey' || (kind === 'palette' && palette.bits === 32);
  return {
    kind,
    runLength: imageType > 8,
    width,
    height,
    bitsPerPixel,
    fromRight: (descriptor & 0x10) !== 0,
    fromTop: (descriptor & 0x20) !== 0,
    palette,
    pixelOffset: palette.offset + palette.length * Math.ceil(palette.bits / 8),
    alpha: extensionAlpha(bytes) ?? (declaresAlpha ? 'likely' : 'none'),
  };
}

/** Version 2 files may say outright what their alpha is, in the last byte of the extension area. */
function extensionAlpha(bytes: Uint8Array): TgaHeader['alpha'] | undefined {
  const footer = bytes.length - FOOTER_SIZE;
  if (footer < HEADER_SIZE || latin1(bytes, footer + 8, footer + 24) !== 'TRUEVISION-XFILE') return undefined;
  const offset = dataView(bytes).getUint32(footer, true);
  if (offset < HEADER_SIZE || offset + EXTENSION_SIZE > footer) return undefined;
  return (['none', 'none', 'none', 'straight', 'premultiplied'] as const)[bytes[offset + EXTENSION_SIZE - 1]];
}
