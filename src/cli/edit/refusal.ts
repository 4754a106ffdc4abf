/** A request that is not served, with its HTTP status and a reason for the user. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    reason: string,
  ) {
    super(reason);
  }
}
