import { EffectError } from '../messages/errors.js';
import type { EffectFile } from '../compiler/schema/effect.js';
import type { Conversion, Loss } from './conversion.js';
import { Choice } from './choice.js';
import { type Mesh, MeshStore } from './meshes/store.js';
import { Project, type ProjectFiles } from './project/project.js';
import { Source } from './source.js';
import { Folder, type NearbyFiles } from './textures/folder.js';
import { type Picture, readPicture } from './textures/picture.js';
import { TextureStore } from './textures/store.js';

export interface ImportOptions extends NearbyFiles {
  /** The file's name or path, for errors and for naming textures. */
  name?: string;
  /** An image file that takes the place of the effect's textures. */
  texture?: Uint8Array;
  /** The project that the file is part of, for its materials, textures and meshes. */
  project?: ProjectFiles;
  /** The effects to take from a file that holds several. Default: all. */
  effects?: readonly string[];
}

export interface Converted {
  readonly format: string;
  readonly effect: EffectFile;
  readonly pictures: ReadonlyMap<string, Picture>;
  readonly meshes: ReadonlyMap<string, Mesh>;
  readonly effects: readonly string[];
  readonly losses: Loss[];
}

/** About what a 32-bit float holds. */
const DIGITS = 6;

function rounded(effect: EffectFile): EffectFile {
  const round = (_: string, value: unknown): unknown =>
    typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(DIGITS)) : value;
  return JSON.parse(JSON.stringify(effect, round));
}

/** Runs the converter of the file's format. The effect is not yet checked. */
export async function convert(contents: Uint8Array | string, options: ImportOptions): Promise<Converted> {
  const source = new Source(contents, options.name);
  const losses = new Map<string, Loss>();
  const lose: Conversion['lose'] = (key, kind, reason) => {
    losses.set(`${key}\n${reason}`, { key, kind, reason });
  };
  if (source.guessedEncoding)
    lose(
      'encoding',
      'approximated',
      `the file is not UTF-8, so its names were read as ${source.guessedEncoding}`,
    );
  const supplied =
    options.texture &&
    (await readPicture(options.texture).catch((error: Error) =>
      source.refuse('', `cannot read the texture that was supplied: ${error.message}`),
    ));
  const project = new Project(options);
  const choice = new Choice(options);
  const meshes = new MeshStore(project, lose);
  const store = new TextureStore(new Folder(options), project, lose, options.name ?? 'texture', supplied);
  try {
    const conversion: Conversion = {
      lose,
      refuse: source.refuse.bind(source),
      texture: store.texture.bind(store),
      frames: store.frames.bind(store),
      pixels: store.pixels.bind(store),
      mesh: meshes.mesh.bind(meshes),
      readAsset: project.read.bind(project),
      listProject: project.list.bind(project),
      projectFolder: await project.findFolder(),
      assetByGuid: project.byGuid.bind(project),
      choose: choice.choose.bind(choice),
    };
    const effect = await source.format.convert(source.text, conversion, source.bytes);
    const { name: format } = source.format;
    return {
      format,
      effect: rounded(effect),
      pictures: store.pictures,
      meshes: meshes.kept,
      effects: choice.finish(effect),
      losses: [...losses.values()],
    };
  } catch (error) {
    if (error instanceof EffectError) throw error;
    return source.refuse('', `cannot convert the file: ${(error as Error).message}`);
  }
}
