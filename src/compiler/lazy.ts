// Lowering is synchronous, and only finds out as it goes which code an effect needs. So it stops where some is
// missing, and starts again once that has been fetched. This happens once for each part, in the life of a page.

class CodeNeeded extends Error {
  constructor(readonly arrival: Promise<unknown>) {
    super('this part of the compiler can be used only within `withLazyCode`');
  }
}

export interface Lazy<Code> {
  (): Code;
  /** For a tool that cannot wait, and imports the part itself. */
  provide(code: Code): void;
}

/** What fetches each part that has been declared, until `fetchAllCode` takes it. */
const fetchers: (() => Promise<void>)[] = [];

/** A part of the compiler that is fetched when an effect first needs it. */
export function lazy<Code>(load: () => Promise<Code>): Lazy<Code> {
  let code: Code | undefined;
  const fetchCode = (): Promise<void> => load().then(get.provide);
  fetchers.push(fetchCode);
  const get = (): Code => {
    if (code) return code;
    throw new CodeNeeded(fetchCode());
  };
  get.provide = (loaded: Code): void => void (code = loaded);
  return get;
}

/** For work that would cost more to start again and again than all the parts do to fetch. */
export async function fetchAllCode(): Promise<void> {
  // A part may declare others. One that fails is left to `withLazyCode`, since it may not be needed.
  while (fetchers.length) await Promise.allSettled(fetchers.splice(0).map((fetchCode) => fetchCode()));
}

/** Runs `work`, which may be started several times, with the lazy parts that it uses. */
export async function withLazyCode<Result>(work: () => Result): Promise<Result> {
  for (;;) {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof CodeNeeded)) throw error;
      await error.arrival;
    }
  }
}
