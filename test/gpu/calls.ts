export interface Call {
  /** The method's name. */
  name: string;
  target: unknown;
  args: unknown[];
  result: unknown;
}

const INTERFACES = [
  WebGL2RenderingContext,
  GPUDevice,
  GPUQueue,
  GPUBuffer,
  GPUTexture,
  GPUCommandEncoder,
  GPUComputePassEncoder,
  GPURenderPassEncoder,
];

/** Every call of either API while `action` runs. The calls still reach the driver. */
export async function callsDuring(action: () => unknown): Promise<Call[]> {
  const calls: Call[] = [];
  const undo: (() => void)[] = [];
  for (const { prototype } of INTERFACES) {
    for (const [name, descriptor] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
      if (typeof descriptor.value !== 'function' || name === 'constructor') continue;
      function value(this: unknown, ...args: unknown[]) {
        const result = descriptor.value.apply(this, args);
        calls.push({ name, target: this, args, result });
        return result;
      }
      Object.defineProperty(prototype, name, { ...descriptor, value });
      undo.push(() => Object.defineProperty(prototype, name, descriptor));
    }
  }
  try {
    await action();
  } finally {
    for (const restore of undo) restore();
  }
  return calls;
}

export const named = (calls: Call[], pattern: RegExp) => calls.filter(({ name }) => pattern.test(name));
export const namesOf = (calls: Call[], pattern: RegExp) => named(calls, pattern).map(({ name }) => name);

export const DRAWS = /^draw(?!Buffers)/;
/** WebGL2 computes by drawing. */
export const PASSES = /^(draw(?!Buffers)|dispatchWorkgroups)/;
export const READBACKS = /^(readPixels|getBufferSubData|clientWaitSync|mapAsync|onSubmittedWorkDone)$/;
export const COMPILES =
  /^(compileShader|linkProgram|createShaderModule|create(Render|Compute)Pipeline(Async)?)$/;

/** The kinds of the objects that the calls made and did not free. WebGPU frees only buffers and textures by hand. */
export function leftOver(calls: Call[]): string[] {
  const freed = new Set([
    ...named(calls, /^delete/).map(({ args }) => args[0]),
    ...named(calls, /^destroy$/).map(({ target }) => target),
  ]);
  return named(calls, /^create/)
    .filter(
      ({ name, target }) => target instanceof WebGL2RenderingContext || /^create(Buffer|Texture)$/.test(name),
    )
    .filter(({ result }) => !freed.has(result))
    .map(({ name }) => name.replace('create', ''));
}
