// A frame of a sequence carries a mark, by which a later bake tells it from a file of the user's.
import { createHash } from 'node:crypto';
import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { chunk } from '../../images/png-parts.js';

/** By the letters' cases: optional, private, and to be dropped by a program that edits the picture. */
const CHUNK_TYPE = 'isKR';
/** After the signature and the header chunk. */
const OFFSET = 33;
const DIGEST_BYTES = 8;
const MARK_BYTES = 12 + DIGEST_BYTES;

/** The mark holds for this picture under this number alone, so an edited or a renumbered frame is the user's. */
export function markFrame(png: Uint8Array, frame: number): Buffer {
  const digest = createHash('sha256').update(`${frame}`).update(png).digest();
  const mark = chunk(CHUNK_TYPE, digest.subarray(0, DIGEST_BYTES));
  return Buffer.concat([png.subarray(0, OFFSET), mark, png.subarray(OFFSET)]);
}

/** Whether an ordinary file is that frame of some bake, as it was written. */
export function isBakedFrame(path: string, frame: number): boolean {
  let descriptor;
  try {
    descriptor = openSync(path, 'r');
    const type = Buffer.alloc(4);
    readSync(descriptor, type, 0, 4, OFFSET + 4);
    if (type.toString() !== CHUNK_TYPE) return false;
    const file = readFileSync(descriptor);
    const png = Buffer.concat([file.subarray(0, OFFSET), file.subarray(OFFSET + MARK_BYTES)]);
    return markFrame(png, frame).equals(file);
  } catch {
    return false;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
