import { EffectComposer, EffectPass, RenderPass, VignetteEffect } from 'postprocessing';
import { HalfFloatType, WebGLRenderer } from 'three';
import { PURPLE, see, seen, squares } from './common.js';
import { stage } from './three-scene.js';

export async function check() {
  const renderer = new WebGLRenderer();
  const { scene, camera, look } = await stage(renderer, squares({ color: '#8040c0' }));
  const composer = new EffectComposer(renderer, { frameBufferType: HalfFloatType });
  composer.addPass(new RenderPass(scene, camera));
  composer.addPass(new EffectPass(camera, new VignetteEffect({ darkness: 0 })));
  composer.render();
  see('through a composer', look()(0, 0), PURPLE);
  return seen;
}
