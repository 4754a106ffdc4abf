// The real engine, with no GPU: it makes files with its own `serialize`, and plays files beside their imports.
import '@babylonjs/core/Animations/animatable.js';
import '@babylonjs/core/Animations/animation.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import '@babylonjs/core/Materials/standardMaterial.js';
import '@babylonjs/core/Meshes/abstractMesh.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { ParticleSystem } from '@babylonjs/core/Particles/particleSystem.js';
import { Scene } from '@babylonjs/core/scene.js';
import { importEffect } from 'iskra/import';
import { differences, type Comparison, type Moment } from './compare.js';
import { redsPng } from './samples.js';

Logger.LogLevels = Logger.NoneLogLevel;
// There is no texture or shader to wait for.
ParticleSystem.prototype.isReady = () => true;
const engine = new NullEngine();
engine.getCaps().instancedArrays = true;

export const newScene = () => new Scene(engine);
export const TEXTURE = redsPng(2, [255, 255, 255, 255]);

/** Babylon's own file for a system with these settings. */
export function saved(settings = {}, name = 'main') {
  const scene = newScene();
  const file = new ParticleSystem(name, 2000, scene).serialize();
  scene.dispose();
  return { ...file, emitRate: 150, textureName: 'dot.png', blendMode: 1, ...settings };
}

export const imported = (file, options = {}) =>
  importEffect(JSON.stringify(file), {
    name: 'effect.json',
    readFile: (name) => (name === 'dot.png' ? TEXTURE : undefined),
    ...options,
  });

const withoutPictures = (key, value) => (/^(texture(Name)?|noiseTexture)$/.test(key) ? undefined : value);

function momentOf(scene, zSign): Moment {
  const moment: Moment = {};
  for (const system of scene.particleSystems) {
    const seen = (moment[system.name.replace(/(Clone)+$/, '')] ??= []);
    for (const { position, size, scale, color, angle } of system.particles) {
      const { x, y, z } = position.add(system.worldOffset);
      seen.push({
        position: [x, y, z * zSign],
        size: [size * scale.x, size * scale.y],
        // In this blend mode alpha does nothing.
        color: [color.r, color.g, color.b, system.blendMode === 0 ? 1 : color.a],
        rotation: (angle * 180) / Math.PI,
      });
    }
  }
  return moment;
}

/** `build` adds the meshes that the systems of a scene file hang from. */
export function play(file, times: readonly number[], build?: (scene: Scene) => void): Moment[] {
  const scene = newScene();
  scene.useRightHandedSystem = Boolean(file.useRightHandedSystem);
  build?.(scene);
  const list = JSON.parse(JSON.stringify(file.systems ?? file.particleSystems ?? [file], withoutPictures));
  // Babylon would wait out a delay on the real clock.
  const waiting = list.map((data) => ({
    frame: Math.round((data.startDelay ?? 0) * 0.06),
    system: ParticleSystem.Parse({ ...data, startDelay: 0 }, scene, '', true),
  }));
  let frame = 0;
  const moments = times.map((time) => {
    for (; frame < Math.round(time * 60); frame++) {
      for (const { system } of waiting.filter((entry) => entry.frame === frame)) system.start();
      scene._frameId++;
      scene.incrementRenderId();
      scene._animate(1000 / 60);
      for (const system of scene.particleSystems) {
        if (system.emitter instanceof Mesh) system.emitter.computeWorldMatrix(true);
        system.animate();
      }
      for (const done of scene._toBeDisposed.splice(0)) done?.dispose();
    }
    return momentOf(scene, scene.useRightHandedSystem ? 1 : -1);
  });
  scene.dispose();
  return moments;
}

/** What the import loses, and where it plays otherwise than Babylon. */
export async function faultsOf(
  file,
  { build, ...comparison }: Partial<Comparison> & { build?: (scene: Scene) => void } = {},
) {
  const result = await imported(file);
  const original = (times) => play(file, times, build);
  const faults = await differences(result, { times: [0.4, 1.2, 2.5], runs: 4, original, ...comparison });
  return [...result.losses.map(({ key, reason }) => `${key}: ${reason}`), ...faults];
}
