import { Gunzip } from 'fflate';
import { latin1 } from '../../images/bytes.js';

/** Whether a file is a gzipped tar, as a `.unitypackage` is. Only its start is unpacked. */
export function isPackage(bytes: Uint8Array): boolean {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return false;
  let start = '';
  try {
    new Gunzip((part) => (start += latin1(part, 0, 512))).push(bytes.subarray(0, 4096));
  } catch {
    return false;
  }
  return start.startsWith('ustar', 257) || /^(\.\/)?[\da-f]{32}[/\0]|^\.\/\0/i.test(start);
}
