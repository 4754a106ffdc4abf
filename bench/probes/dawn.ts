import { describeWebgpu, powerPreference, requestRoomyDevice, type Adapter } from '../gpu/adapter.js';
import { iskraOffscreen } from '../gpu/iskra-webgpu.js';
import { measurements } from '../gpu/measurements.js';
import { serve } from '../harness/serve.js';

// Not a literal, so that the benchmark's types check where Dawn is not installed.
const DAWN = 'webgpu' as string;
const { create, globals } = (await import(DAWN)) as { create(flags: string[]): GPU; globals: object };
// Dawn shuts down when this object is collected, so a global holds it.
const gpu = create([]);
Object.assign(globalThis, globals, { dawn: gpu });
const adapter = await gpu.requestAdapter({ powerPreference });

const methods = {
  adapter: (): Adapter | null => adapter && describeWebgpu(adapter),
  ...measurements(async (workload) => iskraOffscreen(await requestRoomyDevice(adapter!), workload)),
};

export type DawnProbe = typeof methods;
serve(methods);
