import { decodeText } from '../effect/decode-text.js';
import { EffectError } from '../effect/errors.js';
import { MAX_FILE_BYTES } from '../effect/limits.js';
import { figure } from '../language/wording.js';
import type { Format } from './conversion.js';
import { FORMATS } from './formats.js';

const UNKNOWN =
  'this is not an effect of Pixi particle-emitter, Particle Designer (plist, pex or JSON) or libGDX';

/** Thrown for a file that no importer claims, as against one that an importer refuses. */
export class UnknownFormatError extends EffectError {}

/** The text of a file to import, and its format. */
export class Source {
  readonly text: string = '';
  readonly format: Format;

  constructor(
    contents: Uint8Array | string,
    private readonly file: string | undefined,
  ) {
    const unknown = (message: string): Error => new UnknownFormatError([{ file, path: '', message }]);
    const bytes = typeof contents === 'string' ? new TextEncoder().encode(contents) : contents;
    if (bytes.length > MAX_FILE_BYTES)
      this.refuse('', `it has ${figure(bytes.length)} bytes; the limit is ${MAX_FILE_BYTES / 2 ** 20} MB`);
    let damagedAt;
    try {
      ({ text: this.text, damagedAt } = decodeText(bytes));
    } catch (error) {
      throw unknown((error as Error).message);
    }
    const { text } = this;
    if (!text.trim()) throw unknown('the file is empty');
    if (text.startsWith('bplist'))
      this.refuse('', 'this is a binary plist; turn it into XML with "plutil -convert xml1"');
    if (/"version"\s*:/.test(text) && /"emitters"\s*:/.test(text))
      throw unknown('this is an Iskra effect already; it needs no import');
    const format = FORMATS.find((each) => each.recognises(text));
    if (!format) throw unknown(UNKNOWN);
    if (damagedAt !== undefined)
      this.refuse('', 'this is not valid UTF-8; save the file as UTF-8', damagedAt);
    this.format = format;
  }

  refuse(path: string, message: string, offset?: number): never {
    const lines = offset === undefined ? undefined : this.text.slice(0, offset).split(/\r\n?|\n/);
    const place = lines && { line: lines.length, column: lines[lines.length - 1].length + 1 };
    throw new EffectError([{ file: this.file, ...place, path, message }]);
  }
}
