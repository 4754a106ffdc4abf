import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import type { ProceduralTexture } from '@babylonjs/core/Materials/Textures/Procedurals/proceduralTexture.js';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import { ParticleSystem } from '@babylonjs/core/Particles/particleSystem.js';
import { Scene } from '@babylonjs/core/scene.js';
import { makeFountain, until } from './babylon-fountain.js';
import type { CreateContender } from './contender.js';
import { fountain } from './fountain.js';

/** The private fields that stand in for a render loop and for reading the GPU's buffer. */
type SceneInternals = { _frameId: number };
type SystemInternals = { _vertexData: Float32Array; _vertexBufferSize: number; _noiseTextureData: unknown };

export const babylon: CreateContender = async ({ alive, turbulent }) => {
  const engine = new NullEngine();
  // As on any real GPU. Without it Babylon writes four vertices a particle.
  engine.getCaps().instancedArrays = true;
  const scene = new Scene(engine);
  const system = createFountain(scene, alive);
  const internals = system as unknown as SystemInternals;
  if (turbulent) {
    system.noiseTexture = createNoiseTexture(scene);
    system.noiseStrength.setAll(fountain.turbulence);
  }

  function frame(): void {
    (scene as unknown as SceneInternals)._frameId++;
    system.animate();
  }

  await until('loaded its shaders', () => system.isReady());
  system.start();
  frame();
  if (turbulent) await until('read its noise texture', () => Boolean(internals._noiseTextureData));

  return {
    frame,
    *sprites() {
      const { _vertexData: data, _vertexBufferSize: stride } = internals;
      for (let at = 0; at < system.getActiveCount() * stride; at += stride) {
        yield { y: data[at + 1], size: data[at + 8], alpha: data[at + 6] };
      }
    },
  };
};

function createFountain(scene: Scene, alive: number): ParticleSystem {
  const system = new ParticleSystem('fountain', Math.ceil(alive * 1.05), scene);
  system.particleTexture = RawTexture.CreateRGBATexture(new Uint8Array(4).fill(255), 1, 1, scene);
  system.particleTexture.isReady = () => true;
  makeFountain(system, alive);
  return system;
}

/** With no GPU the texture is filled here, so Babylon pays for sampling it but not for drawing or reading it. */
function createNoiseTexture(scene: Scene, side = 256): ProceduralTexture {
  const pixels = Uint8Array.from({ length: side * side * 4 }, () => Math.random() * 256);
  const content = Promise.resolve(pixels);
  const texture = RawTexture.CreateRGBATexture(pixels, side, side, scene);
  return Object.assign(texture, { getContent: () => content }) as unknown as ProceduralTexture;
}
