import { figure } from '../../messages/wording.js';
import { MAX_FILE_KEYS, MAX_FILE_VALUES } from '../../plan/limits.js';

/** Counts the parts of a file as they are read, since 32 MB of small ones would take gigabytes. */
export class Tally {
  values = 0;
  private keys = 0;

  /** Gives a message once there are too many. */
  add(value: unknown, hasKey: boolean): string | undefined {
    this.keys += +hasKey + +(typeof value === 'object' && !Array.isArray(value));
    if (this.keys > MAX_FILE_KEYS)
      return `the file has more objects and keys than the limit of ${figure(MAX_FILE_KEYS)}`;
    if (++this.values > MAX_FILE_VALUES)
      return `the file has more values than the limit of ${figure(MAX_FILE_VALUES)}`;
  }
}
