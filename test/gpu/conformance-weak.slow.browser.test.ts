import { webgl2 } from 'iskra/webgl2';
import { webgpu } from 'iskra/webgpu';
import { describe } from 'vitest';
import { conformance } from '../conformance/suite.js';
import { buildPipelinesOnce, buildProgramsOnce, skipDrawPipelines } from './build-once.js';
import { hasWebgpu } from './devices.js';
import { forbidDeviceErrors, forbidGlErrors } from './errors.js';
import { createWeakContext, createWeakDevice } from './weak-devices.js';

describe('the least WebGL2', () => {
  const gl = createWeakContext();
  forbidGlErrors(gl);
  buildProgramsOnce(gl);
  conformance({ name: 'webgl2', createBackend: () => webgl2(gl) });
});

const device = hasWebgpu ? await createWeakDevice() : undefined;

if (device)
  describe('WebGPU in compatibility mode', () => {
    forbidDeviceErrors(device);
    buildPipelinesOnce(device);
    skipDrawPipelines(device);
    conformance({ name: 'webgpu', createBackend: () => webgpu(device) });
  });
