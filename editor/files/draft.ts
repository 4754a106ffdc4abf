import type { ImageFile } from './images.js';
import type { OpenFile } from './open-file.js';

/** All that a tab needs to come back as it was. */
export interface Draft {
  readonly id: string;
  /** The server's folder; empty on a static site. */
  readonly folder: string;
  /** What `iskra edit` was asked to open. */
  readonly start: string;
  readonly file: OpenFile;
  readonly text: string;
  readonly images: readonly (readonly [string, ImageFile])[];
  readonly hasUnsavedWork: boolean;
  /** Why it was set aside. Such a draft is offered, but never opened unasked. */
  readonly note?: string;
  /** Of its last change. */
  readonly time: number;
}
