import type { TextureSource } from './texture-source.js';

export interface LoadOptions {
  /** What relative paths resolve against where there is no file. Default: the page, or the working folder. */
  baseUrl?: string | URL;
  /** Textures by the name that the effect uses. They win over paths and built-ins. */
  textures?: Readonly<Record<string, TextureSource>>;
}
