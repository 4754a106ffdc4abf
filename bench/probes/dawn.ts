import { requestDawnDevice } from '../../src/cli/simulate/dawn.js';
import { describeWebgpu, type Adapter } from '../gpu/adapter.js';
import { iskraOffscreen } from '../gpu/iskra-webgpu.js';
import { measurements } from '../gpu/measurements.js';
import { serve } from '../harness/serve.js';

const device = await requestDawnDevice();

const methods = {
  adapter: (): Adapter | null => (device ? describeWebgpu(device.adapterInfo) : null),
  ...measurements((workload) => iskraOffscreen(device!, workload)),
};

export type DawnProbe = typeof methods;
serve(methods);
