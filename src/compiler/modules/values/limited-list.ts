import * as v from 'valibot';
import { figure } from '../../../messages/wording.js';
import { either, expected, list, type Schema } from '../schema.js';

/**
 * A list that is refused for its length before any entry is looked at. The JSON Schema shows `item`; a caller
 * that checks the entries itself passes a looser `checked`.
 */
export function limitedList<T>(
  item: Schema<T>,
  plural: string,
  least: number,
  most: number,
  checked = item,
): Schema<T[]> {
  const tooShort = expected(`${least} or more ${plural}`);
  const [shown, usual] = [item, checked].map((entry) =>
    v.pipe(list(entry), v.minLength(least, tooShort), v.maxLength(most)),
  );
  return either([shown], (input) =>
    Array.isArray(input) && input.length > most
      ? v.custom(() => false, `there are ${figure(input.length)} ${plural}; the limit is ${figure(most)}`)
      : usual,
  );
}
