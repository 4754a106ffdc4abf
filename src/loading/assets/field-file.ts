import { decodeText, NOT_TEXT } from '../../compiler/text/decode-text.js';
import { readFga } from '../../fields/fga.js';
import { decodeField, isFieldFile } from '../../fields/field-file.js';
import type { Field } from '../../fields/field.js';

/** Reads a `.field` or an `.fga`. The format goes by the contents, as an asset may lose its name. */
export function parseField(bytes: Uint8Array): Field {
  if (isFieldFile(bytes)) return decodeField(bytes);
  const { text } = decodeText(bytes);
  const start = text.slice(0, 256);
  if (!text.trim()) throw new Error('the file is empty');
  if (/^version https:\/\/git-lfs/.test(start))
    throw new Error('it is a Git LFS pointer; run "git lfs pull"');
  if (/^\s*</.test(start)) throw new Error('it is a web page or XML, and not a .field or an .fga');
  if (/^(glTF|\s*\{)/.test(start))
    throw new Error('it is not a .field or an .fga; "iskra field" bakes a field from a glTF file');
  if (start.includes('\0')) throw new Error(`it is not a .field, and for an .fga, ${NOT_TEXT}`);
  return readFga(text);
}
