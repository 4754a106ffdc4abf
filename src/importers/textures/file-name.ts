import { stemOf } from './folder.js';

/** A name that is safe on every system, whatever the source called its image. */
export function safeFileName(path: string, extension: string): string {
  const stem = stemOf(path)
    .replace(/[^\p{L}\p{N}_-]+/gu, '-')
    .replace(/^-|-$/g, '');
  const isDevice = /^(con|prn|aux|nul|com\d|lpt\d)$/i.test(stem);
  return `${isDevice ? `${stem}-texture` : [...stem].slice(0, 48).join('') || 'texture'}.${extension}`;
}

/** The first of `a.png`, `a-2.png`, `a-3.png`… that is free. */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let n = 2; isTaken(free); n++) free = name.replace(/\.\w+$/, `-${n}$&`);
  return free;
}

const areEqual = (a: Uint8Array, b: Uint8Array): boolean =>
  a.length === b.length && a.every((byte, i) => byte === b[i]);

/** Names the files that an import writes. Equal files share a name. */
export class OutputNames {
  /** By the name in lower case, which is all that some file systems tell apart. */
  private readonly files = new Map<string, { name: string; bytes: Uint8Array }>();

  add(path: string, extension: string, bytes: Uint8Array): string {
    for (const file of this.files.values()) if (areEqual(file.bytes, bytes)) return file.name;
    const name = freeName(safeFileName(path, extension), (free) => this.files.has(free.toLowerCase()));
    this.files.set(name.toLowerCase(), { name, bytes });
    return name;
  }
}
