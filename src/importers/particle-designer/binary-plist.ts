import { dataView, toBase64 } from '../../images/bytes.js';
import { figure } from '../../messages/wording.js';
import { isRecord } from '../../compiler/modules/schema.js';
import type { Conversion } from '../conversion.js';
import { MAX_PARTS } from '../shared/limits.js';
import type { Entry } from './settings.js';

/** The count of objects lies this far from the end, as 8 bytes. */
const COUNT_FROM_END = 24;

function textOf(value: unknown): string | undefined {
  if (value instanceof Uint8Array) return toBase64(value);
  return Array.isArray(value) || (isRecord(value) && !(value instanceof Date))
    ? undefined
    : String(value ?? '');
}

/** The form in which Xcode saves a plist, and copies it into an app. */
export async function readBinaryPlist(bytes: Uint8Array, conversion: Conversion): Promise<Entry[]> {
  const { parseBinary } = await import('plist');
  let root: unknown;
  try {
    if (
      bytes.length > COUNT_FROM_END &&
      dataView(bytes).getBigUint64(bytes.length - COUNT_FROM_END) > MAX_PARTS
    )
      throw new Error(`its end is missing, or it has more values than the limit of ${figure(MAX_PARTS)}`);
    root = parseBinary(bytes);
  } catch (error) {
    const isWorded = error instanceof Error && error.name === 'Error';
    const cause = isWorded
      ? error.message.replace('Invalid binary plist: ', '')
      : 'its values do not fit together';
    conversion.refuse('', `this binary plist cannot be read: ${cause}`);
  }
  if (!isRecord(root) || ArrayBuffer.isView(root))
    conversion.refuse('', 'expected a dictionary in the binary plist');
  return Object.entries(root).map(([key, value]) => ({ name: key, key, text: textOf(value) }));
}
