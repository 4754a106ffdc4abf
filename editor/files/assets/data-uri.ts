import { toBase64 } from '@exodus/bytes/base64.js';

export function dataUri(bytes: Uint8Array, mediaType = 'application/octet-stream'): string {
  return `data:${mediaType};base64,${toBase64(bytes as Uint8Array<ArrayBuffer>)}`;
}
