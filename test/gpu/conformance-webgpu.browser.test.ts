import { webgpu } from 'iskra/webgpu';
import { conformance } from '../conformance/suite.js';
import { createDevice } from './devices.js';
import { forbidDeviceErrors } from './errors.js';

const device = await createDevice();
forbidDeviceErrors(device);
conformance({ name: 'webgpu', createBackend: () => webgpu(device) });
