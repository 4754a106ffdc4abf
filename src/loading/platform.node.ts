import { pathToFileURL } from 'node:url';
import '../backends/cpu/prepare.js';
import './load.js';

export { readLocalFile, readNamedFile } from './local-file.node.js';

export const isBrowser: boolean = false;

/** Node has no download to spare, so it has read with the entry what a browser fetches for the first `load`. */
export function preload(): void {}

/** Relative to the working folder. */
export function urlOfPath(path: string): URL {
  return pathToFileURL(path || './');
}
