import { freeName, imageFormatOf, safeFileName } from 'iskra/tools';

export { baseName } from 'iskra/tools';

export const stemOf = (name: string): string => name.replace(/(?<=.)\.\w+$/, '');

/** A safe name like `wanted` that is not among `taken`, even on a disk that ignores letter case. */
export function unusedName(wanted: string, extension: string, taken: Iterable<string>): string {
  const lower = new Set([...taken].map((name) => name.toLowerCase()));
  return freeName(safeFileName(`${stemOf(wanted)}.${extension}`, extension), (name) =>
    lower.has(name.toLowerCase()),
  );
}

export const isGlb = (bytes: Uint8Array): boolean => String.fromCharCode(...bytes.subarray(0, 4)) === 'glTF';

/** By the content of a mesh, or of an image that is known to decode. */
export const imageExtension = (bytes: Uint8Array): string =>
  isGlb(bytes) ? 'glb' : imageFormatOf(bytes).extension;
