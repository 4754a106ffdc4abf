// What the editor's page and its server agree on. Every path is relative to the printed address.
//
//   GET session        a `Session`
//   GET files/         the names of the folder's files, as JSON
//   GET files/NAME     the file, with its version as the ETag
//   PUT files/NAME     with `If-Match: VERSION` to replace, or `If-None-Match: *` to create; 412 is a conflict
//   GET texture?name=  an image, a mesh or a field, by the name that the effect gives it, from anywhere within the effect's root
//   GET import?name=   a `SentImport` of the file, with each `effect=` or else all; null if it is no other engine's
//   POST import?name=  the same, with a JSON object of images for its `gaps`, in base64
//   GET effects?name=  the names of the effects in a file of another engine, as JSON
//   GET changes?QUERY  for each `file=` and then each `texture=`, a text that changes when it does, as JSON
//   GET drafts/        the folder's `DraftRecord`s, as JSON
//   PUT drafts/        stores a `DraftRecord`, unless a later one has its id
//   PATCH drafts/      the same for some of its keys; 404 if there is no such draft
//
// No request stays open: a browser has six connections to a host for all its tabs, and a save needs one.

/** What `iskra edit` was asked to open. A `file` need not exist yet. */
export type Start =
  { kind: 'file' | 'preset'; name: string; effects?: readonly string[] } | { kind: 'none'; name?: undefined };

export interface Session {
  readonly folder: string;
  readonly start: Start;
  /** The page need not ask before it fetches a texture's URL. */
  readonly allowNetwork?: boolean;
}

export interface SentImport {
  readonly format: string;
  readonly effect: unknown;
  readonly effects: readonly string[];
  readonly losses: { key: string; kind: 'dropped' | 'approximated'; reason: string }[];
  readonly isEmpty: boolean;
  /** The file names of the images that were not found. */
  readonly gaps: readonly string[];
  /** Its textures and meshes, in base64. */
  readonly files: Record<string, string>;
}

/** What the server reads of a draft; the rest is the page's. One with no `text` marks a deleted draft. */
export interface DraftRecord {
  readonly id: string;
  /** Of its last change, in milliseconds since 1970. */
  readonly time: number;
  readonly text?: string;
}

/** The attribute of `<html>` by which the page knows that it has a server. */
export const SERVED_ATTRIBUTE = 'data-served';

/** The longest name of a file on the usual disks, in bytes of UTF-8. */
export const MAX_NAME_BYTES = 255;

export const isEffectName = (name: string): boolean => /\.jsonc?$/i.test(name);
/** JSON that lies in most projects, and is never an effect. */
export const isProjectName = (name: string): boolean => /^(package(-lock)?|[jt]sconfig.*)\.json$/.test(name);
export const isImageName = (name: string): boolean => /\.(png|jpe?g|webp|avif|svg|tga|tiff?)$/i.test(name);
export const isMeshName = (name: string): boolean => /\.(glb|gltf|obj)$/i.test(name);
export const isFieldName = (name: string): boolean => /\.(field|fga)$/i.test(name);
/** What an effect may name. */
export const isAssetName = (name: string): boolean =>
  isImageName(name) || isMeshName(name) || isFieldName(name);
export const isSceneName = (name: string): boolean =>
  /\.(prefab|unity|unitypackage|[te]scn|babylon)$/i.test(name);
export const isForeignName = (name: string): boolean =>
  isSceneName(name) || /\.(plist|pex|p|party|particle|xml)$/i.test(name);
export const isAtlasName = (name: string): boolean => /\.(atlas|pack)$/i.test(name);
