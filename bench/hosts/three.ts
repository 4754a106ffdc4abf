import { createLayer } from 'iskra/three';
import {
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  OrthographicCamera,
  Scene,
  WebGLRenderer,
} from 'three';
import { fountain } from '../contenders/fountain.js';
import { quarksIn } from '../contenders/quarks.js';
import { createCanvas, webgl2Surface } from '../gpu/surfaces.js';
import { dot } from '../gpu/texture.js';
import { iskraFountain } from './iskra.js';
import { ALIVE, type CreateScene, type Fountain } from './scene.js';

export const threeScene: CreateScene = async (api, engine) => {
  const canvas = createCanvas();
  const renderer = new WebGLRenderer({ canvas });
  const scene = new Scene();
  const half = fountain.view.height / 2;
  const camera = new OrthographicCamera(-half, half, half, -half, -100, 100);

  async function addFountain(): Promise<Fountain | undefined> {
    if (engine === 'peer') return addQuarks(scene);
    if (engine === 'none') return;
    const layer = await createLayer(renderer);
    scene.add(layer);
    return iskraFountain(layer.world, api);
  }

  return {
    canvas,
    fountain: await addFountain(),
    render: () => renderer.render(scene, camera),
    finish: webgl2Surface(renderer.getContext() as WebGL2RenderingContext).finish,
  };
};

function addQuarks(scene: Scene): Fountain {
  const map = Object.assign(new DataTexture(dot.data, dot.width, dot.height), {
    generateMipmaps: true,
    magFilter: LinearFilter,
    minFilter: LinearMipmapLinearFilter,
    needsUpdate: true,
  });
  const { frame, sprites } = quarksIn(scene, ALIVE, map);
  return { update: frame, sprites };
}
