import type { HeapProfiler } from 'node:inspector';
import { Session } from 'node:inspector/promises';

const BYTES_A_SAMPLE = 512;

/** The bytes that `work` puts on the heap, by the name of the function that does. All under `spawn` goes by that name. */
export async function allocationsOf(work: () => void): Promise<Map<string, number>> {
  const session = new Session();
  session.connect();
  const sampling = {
    samplingInterval: BYTES_A_SAMPLE,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  };
  await session.post('HeapProfiler.startSampling', sampling);
  work();
  const { profile } = await session.post('HeapProfiler.stopSampling');
  session.disconnect();

  const bytes = new Map<string, number>();
  function visit(
    { callFrame, selfSize, children }: HeapProfiler.SamplingHeapProfileNode,
    above?: string,
  ): void {
    const { functionName, url, lineNumber } = callFrame;
    const name =
      above === 'spawn' || functionName === 'spawn'
        ? 'spawn'
        : `${functionName || 'a function'} (${url.split('/').at(-1)}:${lineNumber + 1})`;
    bytes.set(name, (bytes.get(name) ?? 0) + selfSize);
    for (const child of children) visit(child, name);
  }
  visit(profile.head);
  return bytes;
}
