const CALLS = {
  WebGL2RenderingContext: /^draw(Arrays|Elements|RangeElements)/,
  GPURenderPassEncoder: /^draw/,
  GPUComputePassEncoder: /^dispatch/,
};

export interface Calls {
  draws: number;
  dispatches: number;
}

/** The draws and dispatches that `work` makes, on either API. */
export function countCalls(work: () => void): Calls {
  const calls = { draws: 0, dispatches: 0 };
  const undo: (() => void)[] = [];
  for (const [type, pattern] of Object.entries(CALLS)) {
    const prototype = Reflect.get(globalThis, type)?.prototype ?? {};
    for (const name of Object.getOwnPropertyNames(prototype).filter((name) => pattern.test(name))) {
      const original = prototype[name];
      prototype[name] = function (...args: unknown[]) {
        calls[name.startsWith('draw') ? 'draws' : 'dispatches']++;
        return original.apply(this, args);
      };
      undo.push(() => (prototype[name] = original));
    }
  }
  try {
    work();
  } finally {
    for (const restore of undo) restore();
  }
  return calls;
}
