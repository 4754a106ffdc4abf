import { cpu } from 'iskra';
import { beforeEach, describe } from 'vitest';
import { createStage, type Stage } from '../conformance/stage.js';
import { buildPipelinesOnce, buildProgramsOnce } from './build-once.js';
import { createContext, createDevice, hasWebgpu } from './devices.js';
import { forbidDeviceErrors, forbidGlErrors } from './errors.js';
import { webgl2Rig } from './rig-webgl2.js';
import { webgpuRig } from './rig-webgpu.js';
import type { Rig } from './shot.js';

/** Makes worlds on a back end that is new for each test, and draws them. */
export interface Studio extends Stage, Omit<Rig, 'backend'> {
  api: 'webgl2' | 'webgpu';
  backend(): Rig['backend'];
}

export const gl = createContext();
/** Only for the tests in `onWebgpu`, which are not declared where there is none. */
export const device = (hasWebgpu ? await createDevice() : undefined)!;

/** For a file that counts neither compilations nor leaked programs. */
export function buildShadersOnce() {
  buildProgramsOnce(gl);
  if (hasWebgpu) buildPipelinesOnce(device);
}

/** Makes the worlds that a GPU's are compared with. */
export const onCpu = createStage(() => cpu());

function studioOf(api: Studio['api'], createRig: () => Rig): Studio {
  let rig: Rig;
  beforeEach(({ onTestFinished }) => {
    rig = createRig();
    // These hooks run last to first, so this one follows the disposal of the worlds.
    onTestFinished(() => rig.backend.dispose());
  });
  return {
    api,
    ...createStage(() => rig.backend),
    backend: () => rig.backend,
    draw: (world, shot) => rig.draw(world, shot),
    picture: (world, shot) => rig.picture(world, shot),
  };
}

export function onWebgl2(declareTests: (studio: Studio) => void) {
  describe('webgl2', () => {
    forbidGlErrors(gl);
    declareTests(studioOf('webgl2', () => webgl2Rig(gl)));
  });
}

export function onWebgpu(declareTests: (studio: Studio) => void) {
  if (!hasWebgpu) return;
  describe('webgpu', () => {
    forbidDeviceErrors(device);
    declareTests(studioOf('webgpu', () => webgpuRig(device)));
  });
}

export function onBothApis(declareTests: (studio: Studio) => void) {
  onWebgl2(declareTests);
  onWebgpu(declareTests);
}
