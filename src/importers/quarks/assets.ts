// The file's tables of geometries, materials, textures and images, which objects name by uuid.
import type { Conversion, FoundTexture } from '../conversion.js';
import type { Reader } from '../shared/reader.js';
import type { Geometry } from '../shared/types.js';
import { readGeometry } from './geometry.js';
import { allNumbers } from './lists.js';

type Table = 'geometries' | 'materials' | 'textures' | 'images';

export class Assets {
  private readonly tables = new Map<Table, Map<string, Reader>>();
  private readonly geometries = new Map<Reader, Geometry>();
  private readonly pictures = new Map<Reader, Promise<FoundTexture>>();
  private readonly meshes = new Map<string, Promise<string>>();

  constructor(
    private readonly file: Reader,
    private readonly conversion: Conversion,
  ) {}

  /** The entry that a key names. One that is named and absent is a loss, with `instead` as its outcome. */
  find(table: Table, reference: Reader, instead: string): Reader | undefined {
    if (!reference.text('')) return undefined;
    if (!this.tables.has(table)) {
      const list = this.file.get(table);
      const entries = list.items().map((entry) => [entry.get('uuid').text(), entry] as const);
      this.tables.set(table, new Map(entries));
    }
    const entry = this.tables.get(table)?.get(reference.text());
    if (!entry) reference.lose('approximated', `it is not among the file's ${table}, so ${instead}`);
    return entry;
  }

  geometry(entry: Reader): Geometry {
    if (!this.geometries.has(entry)) this.geometries.set(entry, readGeometry(entry));
    return this.geometries.get(entry)!;
  }

  /** `variant` tells the meshes apart that are made of one entry. */
  mesh(entry: Reader, variant: string, make: (geometry: Geometry) => Geometry): Promise<string> {
    const id = `${entry.key} ${variant}`;
    if (!this.meshes.has(id)) {
      const name =
        entry.get('name').text('') ||
        entry
          .get('type')
          .text()
          .replace(/(Buffer)?Geometry$/, '');
      const geometry = make(this.geometry(entry));
      this.meshes.set(
        id,
        this.conversion.mesh({ key: entry.key, name: name.toLowerCase() || 'mesh', ...geometry }),
      );
    }
    return this.meshes.get(id)!;
  }

  /** For births on it, which leave along the normals of the triangles. */
  async surface(reference: Reader): Promise<string | undefined> {
    const entry = this.find('geometries', reference, 'particles start at a point');
    return entry && this.mesh(entry, 'surface', ({ positions, indices }) => ({ positions, indices }));
  }

  async picture(texture: Reader): Promise<FoundTexture | undefined> {
    const image = this.find('images', texture.get('image'), 'particles have no texture');
    if (!image) return undefined;
    if (!this.pictures.has(image))
      this.pictures.set(image, this.readImage(image.get('url'), texture.get('name').text('')));
    return this.pictures.get(image);
  }

  private readImage(url: Reader, name: string): Promise<FoundTexture> {
    const { key } = url;
    if (url.exists && typeof url.data === 'object') return this.readPixels(url, name);
    const address = url.text('');
    if (address.startsWith('data:')) return this.conversion.texture({ key, embedded: address, name });
    // Nothing is fetched: the picture of a URL is looked for beside the file, by its name.
    const path = address.replace(/[?#].*/, '');
    const isUrl = /^([a-z][a-z\d+.-]*:|\/)/i.test(path);
    return this.conversion.texture({ key, name: path || name, ...(path && !isUrl && { path }) });
  }

  /** A `DataTexture`. */
  private readPixels(url: Reader, name: string): Promise<FoundTexture> {
    const [width, height] = ['width', 'height'].map((side) => url.get(side).number());
    const numbers = allNumbers(url.get('data'));
    const isWhole = [width, height].every((side) => Number.isInteger(side) && side > 0);
    if (!isWhole || numbers.length !== width * height * 4) {
      url.lose('approximated', 'only a data texture with red, green, blue and alpha is read');
      return this.conversion.texture({ key: url.key });
    }
    const unit = url.get('type').text('').startsWith('Float') ? 255 : 1;
    const data = new Uint8Array(Uint8ClampedArray.from(numbers, (x) => x * unit).buffer);
    return this.conversion.texture({
      key: url.key,
      pixels: { width, height, data },
      name: name || 'texture',
    });
  }
}
