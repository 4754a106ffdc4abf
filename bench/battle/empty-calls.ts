/** For each call that gives a GPU work, the place of the argument that says how much. */
const AMOUNTS = {
  WebGL2RenderingContext: {
    drawArrays: 2,
    drawArraysInstanced: 2,
    drawElements: 1,
    drawElementsInstanced: 1,
  },
  GPURenderPassEncoder: { draw: 0, drawIndexed: 0 },
  GPUComputePassEncoder: { dispatchWorkgroups: 0 },
};
const READBACKS = { WebGL2RenderingContext: 'getBufferSubData', GPUBuffer: 'mapAsync' };

const prototypeOf = (type: string) => Reflect.get(globalThis, type)?.prototype ?? {};

/**
 * From now on each draw and dispatch of the page still reaches the browser, but covers no vertex and no thread.
 * The main thread's work stays the same as long as nothing is read back, so a readback throws.
 */
export function emptyGpuCalls(): void {
  for (const [type, calls] of Object.entries(AMOUNTS)) {
    const prototype = prototypeOf(type);
    for (const [name, place] of Object.entries(calls)) {
      const original = prototype[name];
      prototype[name] = function (...args: number[]) {
        args[place] = 0;
        original.apply(this, args);
      };
    }
  }
  // Its amounts lie in a buffer, which no pass has filled in.
  const pass = prototypeOf('GPURenderPassEncoder');
  const { drawIndexed } = pass;
  pass.drawIndexedIndirect = function () {
    drawIndexed.call(this, 0);
  };
  for (const [type, name] of Object.entries(READBACKS))
    prototypeOf(type)[name] = () => {
      throw new Error(`a frame called ${name}, so its time depends on what the GPU works out`);
    };
}
