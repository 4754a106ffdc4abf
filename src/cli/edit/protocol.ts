// What the editor's page and its server agree on. Every path is relative to the printed address.
//
//   GET session        a `Session`
//   GET files/         the names of the folder's files, as JSON
//   GET files/NAME     the file, with its version as the ETag
//   PUT files/NAME     with `If-Match: VERSION` to replace, or `If-None-Match: *` to create; 412 is a conflict
//   GET changes?file=  an event stream, with a message whenever one of the files may have changed

/** What `iskra edit` was asked to open. A `file` need not exist yet. */
export type Start = { kind: 'file' | 'preset'; name: string } | { kind: 'none'; name?: undefined };

export interface Session {
  readonly folder: string;
  readonly start: Start;
}

/** The attribute of `<html>` by which the page knows that it has a server. */
export const SERVED_ATTRIBUTE = 'data-served';

export const isEffectName = (name: string): boolean => /\.jsonc?$/i.test(name);
export const isImageName = (name: string): boolean => /\.(png|jpe?g|tga|tiff?)$/i.test(name);
export const isForeignName = (name: string): boolean => /\.(plist|pex|p|party|particle|xml)$/i.test(name);
export const isAtlasName = (name: string): boolean => /\.(atlas|pack)$/i.test(name);
