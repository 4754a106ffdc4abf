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
