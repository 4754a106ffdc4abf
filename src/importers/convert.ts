import { EffectError } from '../messages/errors.js';
import type { EffectFile } from '../compiler/schema/effect.js';
import { Choice, Listed } from './choice.js';
import type { Conversion, Loss } from './conversion.js';
import { type Mesh, MeshStore } from './meshes/store.js';
import type { RuntimeName } from './particle-designer/runtimes.js';
import { Project, type ProjectFiles } from './project/project.js';
import { Source } from './source.js';
import { Folder, type NearbyFiles } from './textures/folder.js';
import { type Picture, readPicture } from './textures/picture.js';
import { TextureStore } from './textures/store.js';
import { isPackage } from './unity-package/is-package.js';

export interface ImportOptions extends NearbyFiles {
  /** The file's name or path, for errors and for naming textures. */
  name?: string;
  /** An image file that takes the place of the effect's textures. */
  texture?: Uint8Array;
  /** @internal Image files for the `gaps` of an earlier import, by those names. */
  fillers?: Readonly<Record<string, Uint8Array>>;
  /** The project that the file is part of, for its materials, textures and meshes. */
  project?: ProjectFiles;
  /** The effects to take from a file that holds several. Default: all. */
  effects?: readonly string[];
  /** The player whose reading of a Particle Designer file is wanted. Default: the one that its export is for. */
  runtime?: RuntimeName;
}

export interface Converted {
  readonly format: string;
  readonly effect: EffectFile;
  readonly pictures: ReadonlyMap<string, Picture>;
  readonly meshes: ReadonlyMap<string, Mesh>;
  readonly effects: readonly string[];
  readonly losses: Loss[];
  readonly gaps: readonly string[];
}

/** A file or a package, ready to be converted. */
interface Opened {
  readonly format: string;
  /** Where the files that it names are. */
  readonly files: Pick<ImportOptions, keyof NearbyFiles | 'project'>;
  readonly refuse: Conversion['refuse'];
  convert(conversion: Conversion): Promise<EffectFile>;
}

/** About what a 32-bit float holds. */
const DIGITS = 6;

function rounded(effect: EffectFile): EffectFile {
  const round = (_: string, value: unknown): unknown =>
    typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(DIGITS)) : value;
  return JSON.parse(JSON.stringify(effect, round));
}

function openFile(contents: Uint8Array | string, options: ImportOptions): Opened {
  const source = new Source(contents, options.name);
  return {
    format: source.format.name,
    files: options,
    refuse: source.refuse.bind(source),
    convert(conversion) {
      const reason = `the file is not UTF-8, so its names were read as ${source.guessedEncoding}`;
      if (source.guessedEncoding) conversion.lose('encoding', 'approximated', reason);
      return source.format.convert(source.text, conversion, source.bytes);
    },
  };
}

async function openPackage(bytes: Uint8Array, { name }: ImportOptions): Promise<Opened> {
  const [{ unpackAssets, projectOfAssets }, { convertPackage }] = await Promise.all([
    import('./unity-package/unpack.js'),
    import('./unity-package/convert.js'),
  ]);
  const refuse = (path: string, message: string): never => {
    throw new EffectError([{ file: name, path, message }]);
  };
  const assets = await unpackAssets(bytes).catch((error: Error) =>
    refuse('', `cannot unpack the package: ${error.message}`),
  );
  return {
    format: 'Unity package',
    files: { project: projectOfAssets(assets) },
    refuse,
    convert: (conversion) => convertPackage(assets, conversion, name),
  };
}

async function run(
  contents: Uint8Array | string,
  options: ImportOptions,
  choice: Choice,
): Promise<Converted> {
  const opened: Opened =
    typeof contents !== 'string' && isPackage(contents)
      ? await openPackage(contents, options)
      : openFile(contents, options);
  const losses = new Map<string, Loss>();
  const lose: Conversion['lose'] = (key, kind, reason) => {
    losses.set(`${key}\n${reason}`, { key, kind, reason });
  };
  const supplied =
    options.texture &&
    (await readPicture(options.texture).catch((error: Error) =>
      opened.refuse('', `cannot read the texture that was supplied: ${error.message}`),
    ));
  const project = new Project(opened.files);
  const meshes = new MeshStore(project, lose);
  const store = new TextureStore(
    new Folder(opened.files),
    project,
    lose,
    options.name ?? 'texture',
    supplied,
    options.fillers,
  );
  try {
    const effect = await opened.convert({
      runtime: options.runtime,
      lose,
      refuse: opened.refuse,
      texture: store.texture.bind(store),
      frames: store.frames.bind(store),
      pixels: store.pixels.bind(store),
      mesh: meshes.mesh.bind(meshes),
      readAsset: project.read.bind(project),
      listProject: project.list.bind(project),
      projectFolder: await project.findFolder(),
      absence: project.absence,
      assetByGuid: project.byGuid.bind(project),
      choose: choice.choose.bind(choice),
    });
    return {
      format: opened.format,
      effects: choice.finish(effect),
      effect: rounded(effect),
      pictures: store.pictures,
      meshes: meshes.kept,
      losses: [...losses.values()],
      gaps: [...store.gaps],
    };
  } catch (error) {
    if (error instanceof EffectError || error instanceof Listed) throw error;
    return opened.refuse('', `cannot convert the file: ${(error as Error).message}`);
  }
}

/** Runs the converter of the file's format. The effect is not yet checked. */
export const convert = (contents: Uint8Array | string, options: ImportOptions): Promise<Converted> =>
  run(contents, options, new Choice(options));

/** Runs the converter only until it has told the names of the file's effects. */
export async function list(
  contents: Uint8Array | string,
  options: ImportOptions,
): Promise<readonly string[]> {
  try {
    return (await run(contents, options, new Choice({ name: options.name }, true))).effects;
  } catch (error) {
    if (error instanceof Listed) return error.names;
    throw error;
  }
}
