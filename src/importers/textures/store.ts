import { MAX_IMAGE_SIDE } from '../../plan/limits.js';
import type { Pixels } from '../../images/pixels.js';
import { quote } from '../../messages/wording.js';
import { type Conversion, type FoundTexture, type TextureRequest, STAND_IN } from '../conversion.js';
import type { Project } from '../project/project.js';
import { Atlases } from './atlas.js';
import { OutputNames } from './file-name.js';
import { baseName, type Folder, stemOf } from './folder.js';
import { pack } from './pack.js';
import { fileOf, type Picture, readEmbedded, readPicture } from './picture.js';

const STANDS_IN = `the built-in "${STAND_IN.texture}" takes its place`;

const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Finds the textures of one effect, and keeps each under a file name of its own. */
export class TextureStore {
  readonly pictures = new Map<string, Picture>();
  /** The file names of the images that were not found. An empty one is an image that the source does not name. */
  readonly gaps = new Set<string>();
  private readonly asked = new Map<string | Uint8Array, Promise<Picture>>();
  private readonly written = new OutputNames();
  private readonly fileNames = new Map<Picture, string>();
  private readonly atlases: Atlases;

  constructor(
    private readonly folder: Folder,
    private readonly project: Project,
    private readonly lose: Conversion['lose'],
    /** The effect's own name, for a texture that has none. */
    private readonly effectName: string,
    /** Takes the place of every texture. */
    private readonly supplied?: Picture,
    private readonly fillers?: Readonly<Record<string, Uint8Array>>,
  ) {
    this.atlases = new Atlases(folder);
  }

  async texture(request: TextureRequest): Promise<FoundTexture> {
    // What the importer made, such as a gradient, is no image of the user's to replace.
    if (this.supplied && !request.pixels) return this.keep(this.supplied, this.effectName);
    const picture = await this.picture(request, `; ${STANDS_IN}`);
    return picture ? this.keep(picture, request.name || request.path || this.effectName) : STAND_IN;
  }

  async pixels(request: TextureRequest): Promise<Pixels | undefined> {
    return (await this.picture(request, ''))?.pixels;
  }

  /** `suffix` ends the reason of the loss if there is no picture. */
  private async picture(request: TextureRequest, suffix: string): Promise<Picture | undefined> {
    const { key, path, name = path, pixels } = request;
    if (pixels) return { pixels };
    const faults: string[] = [];
    const inner = request.bytes ?? request.embedded?.trim();
    if (inner) {
      try {
        return await this.once(inner, () =>
          typeof inner === 'string' ? readEmbedded(inner) : readPicture(inner),
        );
      } catch (error) {
        faults.push(`the embedded image is damaged or unreadable (${causeOf(error)})`);
      }
    }
    if (name) {
      try {
        const picture = await this.find(name, path);
        if (faults.length)
          this.lose(key, 'dropped', `${faults[0]}; ${quote(baseName(name))} takes its place`);
        return picture;
      } catch (error) {
        faults.push(causeOf(error));
      }
    }
    const filler = !name && this.fill('');
    if (filler) return filler;
    this.lose(key, 'approximated', (faults.join(', and ') || 'no texture is named') + suffix);
  }

  async frames(key: string, names: readonly string[]): Promise<FoundTexture> {
    if (names.length < 2 || this.supplied) return this.texture({ key, name: names[0] });
    const distinct = [...new Set(names)];
    const images = new Map<string, Pixels>();
    let room = MAX_IMAGE_SIDE ** 2;
    for (const name of distinct) {
      try {
        const { pixels } = await this.find(name);
        images.set(name, pixels);
        room -= pixels.width * pixels.height;
      } catch (error) {
        this.lose(key, 'approximated', `${causeOf(error)}; ${STANDS_IN}`);
      }
      // Packing is bound to fail now, and says why.
      if (room < 0) break;
    }
    if (images.size === 0) return STAND_IN;
    const standIn = images.size < distinct.length ? await standInPixels() : undefined;
    try {
      const { sheet, cells } = pack(distinct.map((name) => images.get(name) ?? standIn!));
      const { texture } = this.keep({ pixels: sheet }, `${stemOf(this.effectName)}-frames`);
      const cellOf = new Map(distinct.map((name, i) => [name, cells[i]]));
      const frames = names.map((name) => [...cellOf.get(name)!]);
      return { texture, width: cells[0][2], height: cells[0][3], frames };
    } catch (error) {
      this.lose(key, 'approximated', `${causeOf(error)}; ${STANDS_IN}`);
      return STAND_IN;
    }
  }

  private once(id: string | Uint8Array, read: () => Promise<Picture>): Promise<Picture> {
    if (!this.asked.has(id)) this.asked.set(id, read());
    return this.asked.get(id)!;
  }

  /** A name with folders in it may be the way to the image. */
  private find(name: string, path = /[/\\]/.test(name) ? name : undefined): Promise<Picture> {
    return this.once(`${path}\0${name}`, () =>
      this.search(name, path).catch((error) => this.fill(baseName(name)) ?? Promise.reject(error)),
    );
  }

  private fill(gap: string): Promise<Picture> | undefined {
    this.gaps.add(gap);
    const bytes = this.fillers && Object.hasOwn(this.fillers, gap) ? this.fillers[gap] : undefined;
    return bytes && this.once(bytes, () => readPicture(bytes));
  }

  private async search(name: string, path?: string): Promise<Picture> {
    const shown = quote(baseName(path || name));
    try {
      const bytes =
        (path ? await this.project.read(path) : undefined) ??
        (await this.folder.findExact(name)) ??
        (await this.folder.findSimilar(name));
      if (bytes) return await readPicture(bytes);
      const pixels = await this.atlases.find(name);
      if (pixels) return { pixels };
      const moved = path && (await this.project.readNamesake(path));
      if (moved) return await readPicture(moved);
    } catch (error) {
      throw new Error(`the texture ${shown} cannot be read (${causeOf(error)})`, { cause: error });
    }
    if (path) throw new Error(`the texture ${shown} ${this.project.absence}`);
    const { refusal } = this.folder;
    throw new Error(`the texture ${shown} is not beside the file${refusal ? ` (${refusal})` : ''}`);
  }

  private keep(picture: Picture, name: string): FoundTexture {
    let texture = this.fileNames.get(picture);
    if (!texture) {
      const file = fileOf(picture);
      texture = this.written.add(name, file.extension, file.bytes);
      this.fileNames.set(picture, texture);
      this.pictures.set(texture, { ...picture, file });
    }
    return { texture, width: picture.pixels.width, height: picture.pixels.height };
  }
}

/** The built-in at the size that it counts as, to fill the cell of a lost frame. */
async function standInPixels(): Promise<Pixels> {
  const source = (await import('../../images/builtin.js')).builtinTexture('soft');
  const { width, height } = STAND_IN;
  const data = Uint8Array.from({ length: width * height * 4 }, (_, i) => {
    const x = Math.floor(((((i >> 2) % width) + 0.5) * source.width) / width);
    const y = Math.floor(((Math.floor((i >> 2) / width) + 0.5) * source.height) / height);
    return source.data[4 * (y * source.width + x) + (i & 3)];
  });
  return { width, height, data };
}
