import { readMesh } from './read.js';

/** Throws unless the file holds a mesh whose geometry needs no other file. */
export async function checkMeshFile(bytes: Uint8Array, name: string): Promise<void> {
  await readMesh(bytes, name, {
    warn() {},
    bytes: (path) => Promise.reject(new Error(`it needs ${path}; drop the two files together`)),
  });
}
