// Drafts that "iskra edit" keeps on disk, where it finds them again on any port.
import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import type { DraftRecord } from 'iskra/tools';
import type { Draft } from './draft.js';
import { request } from '../server.js';

const ADDRESS = 'drafts/';
/** A browser lets a closing page send 64 KiB. */
const MOST_BYTES_ON_CLOSE = 60_000;

const encode = (record: DraftRecord & Partial<Draft>): Blob =>
  new Blob([
    JSON.stringify(record, (_, value) =>
      value instanceof Uint8Array ? toBase64(value as Uint8Array<ArrayBuffer>) : value,
    ),
  ]);

/** A record with no text says that the draft was deleted, which a copy in a browser cannot know. */
export const readDrafts = async (): Promise<(Draft | DraftRecord)[]> =>
  JSON.parse(await (await request(ADDRESS)).text(), (key, value) =>
    key === 'bytes' ? fromBase64(value) : value,
  );

export async function storeDraft(record: DraftRecord): Promise<void> {
  await request(ADDRESS, { method: 'PUT', body: encode(record) });
}

export const deleteDraft = ({ id, time }: Draft): Promise<void> => storeDraft({ id, time });

/** Keeps the server's copy of one draft up to date, as the draft changes. */
export class DraftUpload {
  /** The last version that the server confirmed. */
  private confirmed: Draft | undefined;
  /** Set while the server holds a draft too large to send whole with each edit. */
  private large: Draft | undefined;
  private hasSent = false;
  private last: Promise<unknown> = Promise.resolve();

  constructor(private readonly present: () => Draft) {}

  get isUpToDate(): boolean {
    return this.confirmed === this.present();
  }

  /** Whether `sendOnClose` can bring it up to date. */
  get fitsOnClose(): boolean {
    return this.messageOf(this.present()).body.size <= MOST_BYTES_ON_CLOSE;
  }

  /** One request at a time, each with whatever is latest by then. */
  send(): Promise<void> {
    const sent = this.last.then(() => this.sendNow());
    this.last = sent.catch(() => {});
    return sent;
  }

  /** Also when it is up to date, since a page of another server may have taken the draft for its own. */
  sendOnClose(): void {
    const draft = this.present();
    if (draft.hasUnsavedWork || this.hasSent)
      fetch(ADDRESS, { ...this.messageOf(draft), keepalive: true }).catch(() => {});
  }

  private async sendNow(): Promise<void> {
    const draft = this.present();
    if (this.isUpToDate || !(this.hasSent ||= draft.hasUnsavedWork)) return;
    const message = this.messageOf(draft);
    const { ok } = await request(ADDRESS, message);
    this.large =
      ok && (message.method === 'PATCH' || message.body.size > MOST_BYTES_ON_CLOSE) ? draft : undefined;
    if (ok) this.confirmed = draft;
    else if (message.method === 'PATCH') return this.sendNow();
  }

  private messageOf(draft: Draft): { method: string; body: Blob } {
    const { id, time, text, sliders, file, images, hasUnsavedWork } = draft;
    if (!hasUnsavedWork) return { method: 'PUT', body: encode({ id, time }) };
    if (this.large?.file === file && this.large.images === images)
      return { method: 'PATCH', body: encode({ id, time, text, sliders }) };
    return { method: 'PUT', body: encode(draft) };
  }
}
