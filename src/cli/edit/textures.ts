import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { messageOf, readResource, resolve } from '../../loading/files.js';
import { confine, isInside } from '../../loading/root.node.js';
import { decodeImage } from '../../images/decode.js';
import { isAssetName } from '../../tools/protocol.js';
import { Refusal } from './refusal.js';
import { stampOf } from './folder.js';

/** The images, meshes and fields that an effect names, found as every other command finds them. The page fetches URLs itself. */
export class Textures {
  /** Those of the glTFs that were read, whose buffers lie there. */
  private readonly meshFolders = new Set<string>();

  /** `effectUrl` need only lie in the effect's folder. */
  constructor(
    private readonly effectUrl: URL,
    private readonly root: string,
  ) {}

  async read(name: string): Promise<Uint8Array> {
    try {
      const bytes = await readResource(name, { effectUrl: this.effectUrl, root: this.root });
      // The root holds a whole project, of which the page gets only the images, meshes and fields.
      const path = this.locate(name);
      if (/\.gl(b|tf)$/i.test(path)) this.meshFolders.add(dirname(path));
      const isBuffer = /\.bin$/i.test(path) && [...this.meshFolders].some((folder) => isInside(folder, path));
      if (!isAssetName(path) && !isBuffer && !/\.mtl$/i.test(path)) await decodeImage(bytes);
      return bytes;
    } catch (error) {
      throw new Refusal(422, messageOf(error));
    }
  }

  stamp(name: string): string {
    return stampOf(() => this.locate(name));
  }

  private locate(name: string): string {
    const url = resolve(name, this.effectUrl);
    // On Windows, just looking at another machine's share would connect to it.
    if (url.host !== this.effectUrl.host) throw new Error('it is on another machine');
    return confine(fileURLToPath(url), this.root, fileURLToPath(this.effectUrl));
  }
}
