import { decodeText, NOT_TEXT } from '../compiler/text/decode-text.js';
import { EffectError } from '../messages/errors.js';
import { MAX_FILE_BYTES } from '../plan/limits.js';
import { Lines } from '../compiler/text/lines.js';
import { figure } from '../messages/wording.js';
import { type Format, MAX_SCENE_BYTES } from './conversion.js';
import { FORMATS } from './formats.js';
import { hasEmitters } from './shared/json.js';
import { refusalOfBytes, refusalOfText } from './refusals.js';

const UNKNOWN =
  'this is not an effect of Unity, Godot, three.quarks, Babylon.js, Pixi particle-emitter, Particle Designer or libGDX';

/** Thrown for a file that no importer claims, as against one that an importer refuses. */
export class UnknownFormatError extends EffectError {}

/** The text of a file to import, and its format. */
export class Source {
  readonly text: string = '';
  readonly bytes: Uint8Array;
  readonly format: Format;
  /** There if the file is not Unicode, and does not say what it is. */
  readonly guessedEncoding?: string;

  constructor(
    contents: Uint8Array | string,
    private readonly file: string | undefined,
  ) {
    const unknown = (message: string): Error => new UnknownFormatError([{ file, path: '', message }]);
    const bytes = typeof contents === 'string' ? new TextEncoder().encode(contents) : contents;
    this.bytes = bytes;
    this.checkSize(MAX_SCENE_BYTES);
    const binaryRefusal = refusalOfBytes(bytes, file);
    if (binaryRefusal) this.refuse('', binaryRefusal);
    const { text, fault } = decodeText(bytes);
    this.text = text;
    const textRefusal = refusalOfText(text);
    if (textRefusal) this.refuse('', textRefusal);
    const format = FORMATS.find((each) => each.recognises(text));
    this.checkSize(format?.maxBytes ?? MAX_FILE_BYTES);
    if (text.slice(0, 2).includes('\0')) throw unknown(NOT_TEXT);
    if (!text.trim()) throw unknown('the file is empty');
    if (/"version"\s*:/.test(text) && hasEmitters(text))
      throw unknown('this is an Iskra effect already; it needs no import');
    if (!format) throw unknown(UNKNOWN);
    this.format = format;
    if (!fault) return;
    const codePage = format.codePageOf?.(text);
    const decoded = codePage ? decodeText(bytes, codePage.label) : { text, fault };
    this.text = decoded.text;
    if (decoded.fault) this.refuse('', decoded.fault.message, decoded.fault.offset);
    if (codePage?.isGuess) this.guessedEncoding = codePage.label;
  }

  private checkSize(most: number): void {
    const { length } = this.bytes;
    if (length > most) this.refuse('', `it has ${figure(length)} bytes; the limit is ${most / 2 ** 20} MB`);
  }

  refuse(path: string, message: string, offset?: number): never {
    const place = offset === undefined ? undefined : new Lines(this.text).placeOf(offset);
    throw new EffectError([{ file: this.file, ...place, path, message }]);
  }
}
