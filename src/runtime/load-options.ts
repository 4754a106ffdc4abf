import type { TextSource } from '../plan/texts.js';
import type { Pixels } from '../render/batches.js';
import type { Field } from '../fields/field.js';

export interface LoadOptions {
  /** What relative paths resolve against where there is no file. Default: the page, or the working folder. */
  baseUrl?: string | URL;
  /** Textures by the name that the effect uses. They win over paths and built-ins. */
  textures?: Readonly<Record<string, TextureSource>>;
  /** Meshes by the name that the effect uses. They win over paths and built-ins. */
  meshes?: Readonly<Record<string, MeshSource>>;
  /** Grids by the name that the effect uses. They win over paths. */
  fields?: Readonly<Record<string, Field>>;
  /** The folder outside which the effect reads no file. Default: the project that holds it, else its own folder. */
  root?: string | URL;
  /** Outside a browser, lets the effect fetch any URL that it names. */
  allowNetwork?: boolean;
  /** @internal Told of each local file that was read, so that a command never writes over one. */
  onRead?(file: URL): void;
}

/** An instance of one of the browser's classes, or nothing in a program that is compiled without the DOM's types. */
type InBrowser<Name extends string> =
  typeof globalThis extends Record<Name, { prototype: infer T }> ? T : never;

export type BrowserImage =
  | InBrowser<'HTMLImageElement'>
  | InBrowser<'HTMLCanvasElement'>
  | InBrowser<'OffscreenCanvas'>
  | InBrowser<'ImageBitmap'>;

/** What a program may give as a texture. A string is the markup of an SVG. */
export type TextureSource = Pixels | BrowserImage | TextSource | InBrowser<'SVGSVGElement'> | string;

/** What a program may give as a mesh. */
export interface MeshSource {
  /** x, y and z of each vertex, with y up. */
  readonly positions: ArrayLike<number>;
  /** Three vertices for each triangle, counter-clockwise from outside. Default: each three in a row. */
  readonly indices?: ArrayLike<number>;
  /** x, y and z for each vertex. Default: each triangle is flat. */
  readonly normals?: ArrayLike<number>;
  /** u and v for each vertex, from the texture's top left. Default: the texture lies on it as seen from +z. */
  readonly uvs?: ArrayLike<number>;
  /** sRGB red, green, blue and alpha for each vertex, from 0 to 1. Default: white. */
  readonly colors?: ArrayLike<number>;
  /** For a mesh that `setPose` moves: four joints for each vertex, numbered from 0. */
  readonly joints?: ArrayLike<number>;
  /** The share that each of those four has in the vertex. */
  readonly weights?: ArrayLike<number>;
}
