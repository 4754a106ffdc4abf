import type { EffectFile } from '../compiler/schema/effect.js';
import type { Pixels } from '../images/pixels.js';
import type { MeshSource } from '../runtime/load-options.js';
import type { RuntimeName } from './particle-designer/runtimes.js';

/** Something of the source that the effect does not do, or does only roughly. */
export interface Loss {
  /** The key as the source file spells it. */
  readonly key: string;
  readonly kind: 'dropped' | 'approximated';
  readonly reason: string;
}

export interface TextureRequest {
  /** The key to blame if the texture is absent or damaged. */
  readonly key: string;
  /** As the source names it, which may be a whole Windows path. Absent if it names none. */
  readonly name?: string;
  /** An image inside the source, as base64 of a PNG, JPEG or TIFF, gzipped or not. It wins over `name`. */
  readonly embedded?: string;
  /** As for `readAsset`. If nothing is there, its name is looked for beside the source, and then in the project. */
  readonly path?: string;
  /** An image file inside the source. */
  readonly bytes?: Uint8Array;
  /** A picture that the importer made. */
  readonly pixels?: Pixels;
}

/** Either a file, by `path` or `bytes`, or arrays as a program gives them to `load`. */
export interface MeshRequest extends Partial<Omit<MeshSource, 'joints' | 'weights'>> {
  /** The key to blame if the mesh is absent or damaged. */
  readonly key: string;
  /** For the file that is written. Default: that of `path`. */
  readonly name?: string;
  /** Of a `.glb`, `.gltf` or `.obj`, as for `readAsset`. */
  readonly path?: string;
  readonly bytes?: Uint8Array;
  /** Column-major, applied to the vertices. A mirror also turns the triangles over, so their fronts stay outside. */
  readonly matrix?: readonly number[];
  /** The built-in mesh that takes the place of a lost one. Default: `cube`. */
  readonly standIn?: string;
}

export interface FoundTexture {
  /** For `draw.texture`. */
  readonly texture: string;
  /**
   * In pixels. From `frames`, of one frame: all are padded to one size. The built-in that stands in for a lost
   * texture counts as 32 by 32.
   */
  readonly width: number;
  readonly height: number;
  /** From `frames`: for `draw.flipbook.frames`, where there is more than one. */
  readonly frames?: number[][];
}

/** Takes the place of a texture that is lost. */
export const STAND_IN: FoundTexture = { texture: 'soft', width: 32, height: 32 };

/** What a format's converter is given. It reads nothing and writes nothing for itself. */
export interface Conversion {
  /** The player that the user has named for a Particle Designer file. */
  readonly runtime?: RuntimeName;
  lose(key: string, kind: Loss['kind'], reason: string): void;
  /** Throws an `EffectError` that names the file, and the line of `offset` in its text if that is given. */
  refuse(key: string, message: string, offset?: number): never;
  /** Never fails: an absent or damaged texture is reported as a loss, and the built-in one takes its place. */
  texture(request: TextureRequest): Promise<FoundTexture>;
  /** Several images, or frames of an atlas, as one texture with a frame for each name, in order. */
  frames(key: string, names: readonly string[]): Promise<FoundTexture>;
  /** An image to make another from. It is not written, and one that is absent or damaged is a loss. */
  pixels(request: TextureRequest): Promise<Pixels | undefined>;
  /** A name for `draw.mesh` or a shape. Never fails: an absent or damaged mesh is a loss. */
  mesh(request: MeshRequest): Promise<string>;
  /**
   * `path` starts from the source's folder, and may hold `..`. `undefined` if no such file is within the root.
   * Rejects if there is one that cannot be read, or that is a Git LFS pointer.
   */
  readAsset(path: string): Promise<Uint8Array | undefined>;
  /** Every file within the root, as `readAsset` takes it. This may be slow. */
  listProject(): Promise<readonly string[]>;
  /** The way from the source to the folder of its Godot or Unity project, or else to the root: `../../`, or empty. */
  readonly projectFolder: string;
  /** Ends "it …" for a file that is not found, with what to do about that. */
  readonly absence: string;
  /** The path of the file whose Unity `.meta` has this GUID. */
  assetByGuid(guid: string): Promise<string | undefined>;
  /**
   * A format whose files may hold several effects calls this once, early, with their distinct names, and converts
   * those that it returns. If that is one, it goes at the origin.
   */
  choose(names: readonly string[]): string[];
}

/** The most for a format whose files are whole scenes. */
export const MAX_SCENE_BYTES = 256 * 2 ** 20;

export interface Format {
  readonly name: string;
  /** From the content alone, and also of a file that is cut short. */
  recognises(text: string): boolean;
  /** The encoding of a file that is not Unicode. Without one, such a file is refused. */
  codePageOf?(text: string): { readonly label: string; readonly isGuess?: boolean } | undefined;
  /** Default: the limit of an effect file. */
  readonly maxBytes?: number;
  /** The effect is right-handed with y up, in metres, or in pixels if it is 2D. Its `view` is added afterwards. */
  convert(text: string, conversion: Conversion, bytes?: Uint8Array): Promise<EffectFile>;
}
