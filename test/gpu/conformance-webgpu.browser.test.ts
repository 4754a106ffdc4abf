import { webgpu } from 'iskra/webgpu';
import { conformance } from '../conformance/suite.js';
import { buildPipelinesOnce, skipDrawPipelines } from './build-once.js';
import { createDevice } from './devices.js';
import { forbidDeviceErrors } from './errors.js';

const device = await createDevice();
forbidDeviceErrors(device);
buildPipelinesOnce(device);
skipDrawPipelines(device);
conformance({ name: 'webgpu', createBackend: () => webgpu(device) });
