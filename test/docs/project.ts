import { mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { scratch } from '../cli/scratch.js';
import { plist } from '../importers/particle-designer-files.js';

const COMET = plist({
  emitterType: 0,
  maxParticles: 50,
  particleLifespan: 1,
  duration: -1,
  speed: 40,
  startParticleSize: 10,
  startColorRed: 1,
  startColorAlpha: 1,
  blendFuncSource: 770,
  blendFuncDestination: 1,
});

/** A reader's project, for one test: `iskra` is the built package, and `comet.plist` is there to import. */
export function project(files: Record<string, string> = {}): string {
  const folder = scratch({ 'comet.plist': COMET, ...files });
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(resolve('.'), join(folder, 'node_modules/iskra'), 'junction');
  return folder;
}
