import { Camera } from '@babylonjs/core/Cameras/camera.js';
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import { NoiseProceduralTexture } from '@babylonjs/core/Materials/Textures/Procedurals/noiseProceduralTexture.js';
import '@babylonjs/core/Materials/Textures/Procedurals/proceduralTextureSceneComponent.js';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import { Color4 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { GPUParticleSystem } from '@babylonjs/core/Particles/gpuParticleSystem.js';
import '@babylonjs/core/Particles/particleSystemComponent.js';
import { Scene } from '@babylonjs/core/scene.js';
import { makeFountain, until } from '../contenders/babylon-fountain.js';
import type { Sprite, Workload } from '../contenders/contender.js';
import { channelAt, fountain } from '../contenders/fountain.js';
import { rebirths } from '../contenders/steady-state.js';
import type { GpuContender, Surface } from './contender.js';
import { dot } from './texture.js';

export interface BabylonHost {
  engine: AbstractEngine;
  surface: Surface;
  /** `buffer` is the API's own object. */
  readBuffer(buffer: unknown, bytes: number): Promise<ArrayBuffer>;
}

/** The private fields that lead to the particles last written. */
interface SystemInternals {
  _sourceBuffer: { getBuffer(): { underlyingResource: unknown } };
  _attributesStrideSize: number;
}

/** Places in a particle's record. */
const [Y, AGE, SIZE, LIFETIME] = [1, 3, 4, 7];
const MOST_READ = 250_000;

export async function babylon(host: BabylonHost, { alive, turbulent }: Workload): Promise<GpuContender> {
  const { engine, surface } = host;
  const scene = createScene(engine);
  // Babylon's cheapest mode: a particle is born again as it dies, so no dead one is stepped or drawn.
  const system = new GPUParticleSystem('fountain', { capacity: alive }, scene);
  makeFountain(system, alive);
  system.particleTexture = RawTexture.CreateRGBATexture(dot.data, dot.width, dot.height, scene, true);
  if (turbulent) {
    system.noiseTexture = await createNoiseTexture(scene);
    system.noiseStrength.setAll(fountain.turbulence);
  }

  function step(): void {
    engine.beginFrame();
    system.animate(true);
    system.render(true, true);
    engine.endFrame();
  }

  system.start();
  await until('compiled its shaders', () => system.isReady());
  // Births that follow deaths come in waves, which take a few lifetimes to die down. Long steps get there sooner.
  system.preWarmStepOffset = 10;
  for (let steps = 0; steps < 60; steps++) {
    step();
    await surface.finish();
  }
  system.preWarmStepOffset = 1;

  return {
    surface,
    step,
    frame() {
      engine.beginFrame();
      scene.render();
      engine.endFrame();
    },
    async read() {
      const { _sourceBuffer: source, _attributesStrideSize: stride } = system as unknown as SystemInternals;
      const count = Math.min(system.getActiveCount(), MOST_READ);
      const bytes = await host.readBuffer(source.getBuffer().underlyingResource, count * stride * 4);
      const data = new Float32Array(bytes);
      const sprites: Sprite[] = [];
      for (let at = 0; at < data.length; at += stride) {
        const life = data[at + AGE] / data[at + LIFETIME];
        // Colour is looked up while drawing, where the check of the picture covers it.
        if (life <= 1) sprites.push({ y: data[at + Y], size: data[at + SIZE], alpha: channelAt(life, 3) });
      }
      return { sprites, share: count / system.getActiveCount(), ages: rebirths };
    },
  };
}

function createScene(engine: AbstractEngine): Scene {
  const scene = new Scene(engine);
  scene.clearColor = new Color4(0, 0, 0, 1);
  // One `FRAME` a frame, however long it took.
  scene.getAnimationRatio = () => 1;
  const { center, height } = fountain.view;
  const camera = new TargetCamera('camera', new Vector3(center[0], center[1], -100), scene);
  camera.mode = Camera.ORTHOGRAPHIC_CAMERA;
  camera.orthoLeft = camera.orthoBottom = -height / 2;
  camera.orthoRight = camera.orthoTop = height / 2;
  return scene;
}

/** Drawn once, so Babylon pays for sampling its noise but not for animating it. */
async function createNoiseTexture(scene: Scene): Promise<NoiseProceduralTexture> {
  const noise = new NoiseProceduralTexture('noise', 256, scene);
  // Mid grey is no force.
  noise.brightness = 0.5;
  noise.refreshRate = 0;
  let drawn = false;
  noise.onGeneratedObservable.addOnce(() => (drawn = true));
  await until('drew its noise texture', () => {
    scene.getEngine().beginFrame();
    scene.render();
    scene.getEngine().endFrame();
    return drawn;
  });
  return noise;
}
