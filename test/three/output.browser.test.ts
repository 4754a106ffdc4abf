import * as THREE from 'three';
import * as spaces from 'three/addons/math/ColorSpaces.js';
import { DirectRenderPipeline, type WebGPURenderer } from 'three/webgpu';
import { expect, it, onTestFinished } from 'vitest';
import { squares } from '../gpu/scenery.js';
import { expectColor, onEachRenderer, stage, wall, type Kind } from './stage.js';

const { ColorManagement } = THREE;
const { DisplayP3ColorSpace, ExtendedSRGBColorSpace, LinearDisplayP3ColorSpace } = spaces;
ColorManagement.define({
  [DisplayP3ColorSpace]: spaces.DisplayP3ColorSpaceImpl,
  [LinearDisplayP3ColorSpace]: spaces.LinearDisplayP3ColorSpaceImpl,
  [ExtendedSRGBColorSpace]: spaces.ExtendedSRGBColorSpaceImpl,
});

/** A particle on the left and a mesh of its colour on the right. `compare` gives the colour that both have. */
async function sideBySide(kind: Kind, settings = {}) {
  const set = await stage(kind, settings);
  const { renderer, scene, camera, read } = set;
  await set.play(squares({ color: '#8040c0', position: [-6, 0, 0] }));
  scene.add(wall(8, [6, 0, 0], { color: '#8040c0' }));
  function compare(through: Pick<DirectRenderPipeline, 'render'> = renderer) {
    through.render(scene, camera);
    const { at } = read();
    expectColor(at(-6, 0), at(6, 0));
    expect(at(6, 0)[2]).toBeGreaterThan(50);
    return at(-6, 0);
  }
  return { ...set, compare };
}

function manageColors(settings: object) {
  const { enabled, workingColorSpace } = ColorManagement;
  onTestFinished(() => void Object.assign(ColorManagement, { enabled, workingColorSpace }));
  Object.assign(ColorManagement, settings);
}

onEachRenderer((kind) => {
  it("has a mesh's colour in Display P3 and in extended sRGB", async () => {
    const { renderer, compare } = await sideBySide(kind);
    const direct = kind !== 'WebGLRenderer' && new DirectRenderPipeline(renderer as WebGPURenderer);
    for (const space of [DisplayP3ColorSpace, ExtendedSRGBColorSpace]) {
      renderer.outputColorSpace = space;
      compare();
      if (direct) compare(direct);
    }
  });

  // These two have renderers of their own, since three builds the settings into its programs.
  it("has a mesh's colour where three works in Display P3", async () => {
    manageColors({ workingColorSpace: LinearDisplayP3ColorSpace });
    expectColor((await sideBySide(kind, { name: 'P3' })).compare(), [128, 64, 192]);
  });

  it("has a mesh's colour without colour management", async () => {
    manageColors({ enabled: false });
    const { renderer, compare } = await sideBySide(kind, { name: 'unmanaged' });
    compare();
    renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
    expectColor(compare(), [128, 64, 192]);
  });

  if (kind !== 'WebGLRenderer')
    it("has a mesh's colour under a DirectRenderPipeline, with each tone mapping", async () => {
      const { renderer, compare } = await sideBySide(kind);
      const direct = new DirectRenderPipeline(renderer as WebGPURenderer);
      expectColor(compare(direct), [128, 64, 192]);
      for (const name of ['Linear', 'Reinhard', 'Cineon', 'ACESFilmic', 'AgX', 'Neutral']) {
        renderer.toneMapping = THREE[`${name}ToneMapping`];
        for (const exposure of [0.6, 3]) {
          renderer.toneMappingExposure = exposure;
          expect(compare(direct), name).not.toEqual([128, 64, 192]);
        }
      }
    });
});
