import { MAX_FILE_BYTES } from '../../plan/limits.js';
import { bytesOf, latin1 } from '../../images/bytes.js';
import { decodeImage, decodeTiff } from '../../images/decode.js';
import { encodePng } from '../../images/encode-png.js';
import { imageFormatOf } from '../../images/format.js';
import type { Pixels } from '../../images/pixels.js';
import { unpack } from '../../images/unpack.js';
import { isLfsPointer, LFS_POINTER } from '../project/lfs.js';

export interface Picture {
  readonly pixels: Pixels;
  /** The file that it came from, where an effect can use that as it is. */
  readonly file?: { readonly bytes: Uint8Array; readonly extension: string };
}

/** What the projects of game engines also hold. */
const UNREAD_FORMATS = [
  ['a DDS texture', /^DDS /],
  ['an OpenEXR image', /^v\/1/],
  ['a Radiance HDR image', /^#\?R[AG]/],
  ['a KTX texture', /^\xabKTX/],
] as const;

export async function readPicture(bytes: Uint8Array): Promise<Picture> {
  const start = latin1(bytes, 0, 4);
  if (start === 'II*\0' || start === 'MM\0*') return { pixels: await decodeTiff(bytes) };
  if (start.startsWith('BM')) return { pixels: (await import('./bmp.js')).decodeBmp(bytes) };
  if (start === '8BPS') return { pixels: (await import('./psd.js')).decodePsd(bytes) };
  if (isLfsPointer(bytes)) throw new Error(`it is ${LFS_POINTER}`);
  const unread = UNREAD_FORMATS.find(([, signature]) => signature.test(start))?.[0];
  if (unread) throw new Error(`it is ${unread}; save it as a PNG, and use that in its place`);
  const { extension } = imageFormatOf(bytes);
  return { pixels: await decodeImage(bytes), file: { bytes, extension } };
}

export function fileOf({ pixels, file }: Picture): NonNullable<Picture['file']> {
  return file ?? { bytes: encodePng(pixels), extension: 'png' };
}

function decodeBase64(base64: string): Uint8Array {
  try {
    return bytesOf(atob(base64.replace(/[\s=]+/g, '')));
  } catch {
    throw new Error('it is not valid base64');
  }
}

/** Base64 of an image file, which may be packed with gzip or zlib. */
export async function readEmbedded(base64: string): Promise<Picture> {
  const bytes = decodeBase64(base64.replace(/^data:[^,]*,/, ''));
  const isPacked = (bytes[0] === 0x1f && bytes[1] === 0x8b) || bytes[0] === 0x78;
  return readPicture(isPacked ? unpack(bytes, MAX_FILE_BYTES) : bytes);
}
