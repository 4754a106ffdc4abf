import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import envPaths from 'env-paths';
import { MAX_FILE_BYTES } from '../../plan/limits.js';
import { readNamed } from '../../loading/files.js';
import { removeFile, writeError } from '../write/destination.js';
import { writeWhole } from '../write/whole.js';
import type { DraftRecord } from '../../tools/protocol.js';
import { Queue } from './queue.js';
import { Refusal, TOO_LARGE } from './refusal.js';

/** The tombstone of a deleted draft must outlive the copy that a browser may still hold at another port. */
const MARK_KEPT_MS = 90 * 24 * 3600 * 1000;

function parse(bytes: Uint8Array): DraftRecord | undefined {
  try {
    const record = JSON.parse(new TextDecoder().decode(bytes));
    return typeof record.id === 'string' && /^[\d-]{1,64}$/.test(record.id) && Number.isFinite(record.time)
      ? record
      : undefined;
  } catch {
    return undefined;
  }
}

/** The unsaved work of one folder. It lies in the user's own data folder, so that it never joins their project. */
export class DraftStore {
  private readonly path: string;
  private readonly writes = new Queue();

  constructor(folder: string) {
    const name = createHash('sha256').update(folder).digest('hex').slice(0, 32);
    this.path = join(envPaths('iskra', { suffix: '' }).data, 'drafts', name);
  }

  list(): Promise<DraftRecord[]> {
    // In the queue, so that it has what a page sent as it closed.
    return this.writes.add(async () => {
      const records = [];
      for (const name of existsSync(this.path) ? readdirSync(this.path) : []) {
        const record = name.endsWith('.json') && (await this.read(name));
        if (!record) continue;
        if (record.text === undefined && record.time < Date.now() - MARK_KEPT_MS)
          removeFile(join(this.path, name));
        else records.push(record);
      }
      return records;
    });
  }

  /** Requests may overtake each other, so an older version never replaces a later one. */
  store(body: Uint8Array, isPatch: boolean): Promise<void> {
    return this.writes.add(async () => {
      const record = parse(body);
      if (!record) throw new Refusal(400, 'this is not a draft');
      const name = `${record.id}.json`;
      const stored = await this.read(name);
      if (stored && stored.time > record.time) return;
      if (isPatch && stored?.text === undefined) throw new Refusal(404, 'there is no such draft');
      const whole = isPatch ? Buffer.from(JSON.stringify({ ...stored, ...record })) : body;
      if (whole.length > MAX_FILE_BYTES) throw new Refusal(413, TOO_LARGE);
      this.makeFolder();
      writeWhole(join(this.path, name), whole);
    });
  }

  private makeFolder(): void {
    try {
      mkdirSync(this.path, { recursive: true, mode: 0o700 });
    } catch (error) {
      throw writeError(this.path, error);
    }
  }

  private async read(name: string): Promise<DraftRecord | undefined> {
    const path = join(this.path, name);
    return existsSync(path) ? parse((await readNamed(pathToFileURL(path))).bytes) : undefined;
  }
}
