import type { Pixels } from '../render/batches.js';

/** An instance of one of the browser's classes, or nothing in a program that is compiled without the DOM's types. */
type InBrowser<Name extends string> =
  typeof globalThis extends Record<Name, { prototype: infer T }> ? T : never;

/** What a program may give as a texture. */
export type TextureSource =
  | Pixels
  | InBrowser<'HTMLImageElement'>
  | InBrowser<'HTMLCanvasElement'>
  | InBrowser<'OffscreenCanvas'>
  | InBrowser<'ImageBitmap'>;
