import type { ParamValue } from 'iskra';
import type { StoredFiles } from '../import/foreign.js';
import type { OpenFile } from '../open-file.js';

/** All that a tab needs to come back as it was. */
export interface Draft {
  readonly id: string;
  /** The server's folder; empty on a static site. */
  readonly folder: string;
  /** What `iskra edit` was asked to open. */
  readonly start: string;
  readonly file: OpenFile;
  readonly text: string;
  /** Where the params' sliders stand. */
  readonly sliders?: Record<string, ParamValue>;
  /** The meshes and fields that the page holds are among them. */
  readonly images: StoredFiles;
  readonly hasUnsavedWork: boolean;
  /** Why it was set aside. Such a draft is offered, but never opened unasked. */
  readonly note?: string;
  /** Of its last change. */
  readonly time: number;
}
