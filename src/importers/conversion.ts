import type { EffectFile } from '../compiler/schema/effect.js';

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

/** What a format's converter is given. It reads nothing and writes nothing for itself. */
export interface Conversion {
  lose(key: string, kind: Loss['kind'], reason: string): void;
  /** Throws an `EffectError` that names the file, and the line of `offset` in its text if that is given. */
  refuse(key: string, message: string, offset?: number): never;
  /** Never fails: an absent or damaged texture is reported as a loss, and the built-in one takes its place. */
  texture(request: TextureRequest): Promise<FoundTexture>;
  /** Several images, or frames of an atlas, as one texture with a frame for each name, in order. */
  frames(key: string, names: readonly string[]): Promise<FoundTexture>;
}

export interface Format {
  readonly name: string;
  /** From the content alone, and also of a file that is cut short. */
  recognises(text: string): boolean;
  /** The encoding of a file that is not Unicode. Without one, such a file is refused. */
  codePageOf?(text: string): { readonly label: string; readonly isGuess?: boolean } | undefined;
  /** The effect has y up and one unit to a source pixel. Its `view` is added afterwards. */
  convert(text: string, conversion: Conversion, bytes?: Uint8Array): Promise<EffectFile>;
}
