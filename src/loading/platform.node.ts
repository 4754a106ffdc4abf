import { pathToFileURL } from 'node:url';
// Node has no download to spare, so it reads with the entry what a browser fetches for `cpu()`.
// An export, since esbuild warns of a bare import.
export * from '../backends/cpu/prepare.js';
export { readLocalFile, readNamedFile } from './local-file.node.js';

export const isBrowser: boolean = false;

/** Relative to the working folder. */
export function urlOfPath(path: string): URL {
  return pathToFileURL(path || './');
}
