import { MAX_FILE_BYTES } from '../../plan/limits.js';

export const TOO_LARGE = `the file is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MB`;
export const TOO_LONG = 'the name is too long for this disk';
export const OUTSIDE = "the editor reaches only the effect's folder";

/** A request that is not served, with its HTTP status and a reason for the user. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    reason: string,
  ) {
    super(reason);
  }
}
