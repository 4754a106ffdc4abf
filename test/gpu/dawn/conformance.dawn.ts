import { webgpu } from 'iskra/webgpu';
import { afterAll } from 'vitest';
import { requestDawnDevice } from '../../../src/cli/simulate/dawn.js';
import { conformance } from '../../conformance/suite.js';
import { forbidDeviceErrors } from '../errors.js';

const device = await requestDawnDevice();
if (!device) throw new Error('Dawn finds no adapter; `npm run test:dawn` looks for a software one too');
afterAll(() => device.destroy());
forbidDeviceErrors(device);
conformance({ name: 'webgpu', createBackend: () => webgpu(device) });
