import { decodeText } from '../compiler/text/decode-text.js';
import type { Companions, Part } from './part.js';

/** The format goes by the contents, as an asset may lose its name. The message of an error is its cause. */
export async function readMesh(bytes: Uint8Array, name: string, companions: Companions): Promise<Part[]> {
  const start = decodeText(bytes.subarray(0, 256)).text;
  if (/^version https:\/\/git-lfs/.test(start))
    throw new Error('it is a Git LFS pointer; run "git lfs pull"');
  if (/^\s*</.test(start)) throw new Error('it is a web page or XML, and not a .glb, a .gltf or an .obj');
  if (/^(Kaydara FBX|; *FBX)/.test(start))
    throw new Error('it is an FBX; export it as a .glb, a .gltf or an .obj');
  if (/^(glTF|\s*\{)/.test(start)) return (await import('./gltf.js')).readGltf(bytes, companions);
  if (start.includes('\0') || /\.gl(b|tf)$/i.test(name))
    throw new Error(
      bytes.length ? 'it is damaged, or is not a .glb, a .gltf or an .obj' : 'the file is empty',
    );
  return (await import('./obj.js')).readObj(bytes, companions);
}
