/** For an import that is started early and made again where it is needed. A failure is reported there. */
export function fetchAhead(module: Promise<unknown>): void {
  module.catch(() => {});
}
