import { latin1 } from '../../images/bytes.js';

/** A `.meta` file gives its GUID on its second line. */
export const META_HEAD = 256;
/** Reads that run at once, for files that are slow to come. */
const BATCH = 32;

/** Finds Unity's assets by their GUIDs, and reads no more `.meta` files than that takes. */
export class Guids {
  private readonly paths = new Map<string, string>();
  private searching: Promise<unknown> = Promise.resolve();
  private next = 0;

  constructor(
    /** In the order in which to search them. */
    private readonly metas: readonly string[],
    private readonly readHead: (path: string) => Promise<Uint8Array | undefined>,
  ) {}

  find(guid: string): Promise<string | undefined> {
    const found = this.searching.then(() => this.search(guid.toLowerCase()));
    this.searching = found;
    return found;
  }

  private async search(guid: string): Promise<string | undefined> {
    while (!this.paths.has(guid) && this.next < this.metas.length) {
      const batch = this.metas.slice(this.next, (this.next += BATCH));
      // One that cannot be read tells nothing.
      const heads = await Promise.all(batch.map((path) => this.readHead(path).catch(() => undefined)));
      heads.forEach((head, i) => {
        const text = head ? latin1(head, 0, META_HEAD).replaceAll('\0', '') : '';
        const found = /\bguid: *([\da-f]{32})/i.exec(text)?.[1].toLowerCase();
        if (found && !this.paths.has(found)) this.paths.set(found, batch[i].slice(0, -'.meta'.length));
      });
    }
    return this.paths.get(guid);
  }
}
