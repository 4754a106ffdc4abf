/** How a block of the manual is run in a browser. */
export interface Setting {
  /** The page. An HTML block is the page itself. */
  html?: string;
  /** Declares what the snippet takes as given. */
  before?: string;
  after?: string;
  /** An expression in the snippet's scope, and the value that it must come to. */
  ask: string;
  answer: unknown;
}

const THREE = `
  import * as THREE from 'three';
  import { createLayer } from 'iskra/three';
  const layer = await createLayer(new THREE.WebGLRenderer());`;

const PIXI = `
  import { AnimatedSprite, Assets, autoDetectRenderer, Texture } from 'pixi.js';
  import { createLayer } from 'iskra/pixi';`;
const PIXI_LAYER = `${PIXI}
  const layer = await createLayer(await autoDetectRenderer({ width: 16, height: 16 }));`;

/** `isWarm(canvas)` is true of a picture with fire in it. pages.test.ts serves the files that these name. */
export const IN_A_PAGE: Record<string, Setting> = {
  'README.md#iskra js': {
    html: '<canvas width="96" height="96"></canvas>',
    ask: `new Promise((resolve) => requestAnimationFrame(() => resolve(isWarm(document.querySelector('canvas')))))`,
    answer: true,
  },
  'docs/web.md#in-a-web-page js': {
    html: '<canvas width="48" height="48"></canvas>',
    ask: `(player.draw(), isWarm(document.querySelector('canvas')))`,
    answer: true,
  },
  'docs/web.md#in-a-web-page html': {
    ask: `document.querySelector('iskra-effect').player?.instance.count > 0`,
    answer: true,
  },
  'docs/web.md#confetti js': {
    html: '<button id="button"></button>',
    after: 'let isOver = false; button.onclick().then(() => (isOver = true));',
    ask: `!isOver && document.querySelector('canvas') && getComputedStyle(document.querySelector('canvas')).pointerEvents`,
    answer: 'none',
  },
  'docs/gpu.md#webgl2-and-webgpu js': {
    before: `
      import { frameView } from 'iskra/webgl2';
      const gl = document.createElement('canvas').getContext('webgl2', { preserveDrawingBuffer: true });
      const { view, projection } = frameView({ center: [0, 0], height: 4 }, 2), dt = 0.5;`,
    ask: 'isWarm(gl.canvas)',
    answer: true,
  },
  'docs/three.md#following-an-object js': {
    before: `${THREE}
      const exhaust = await layer.world.load('fire.json'), ship = new THREE.Object3D().translateX(7);
      const spawn = layer.world.spawn.bind(layer.world);
      let fx;
      layer.world.spawn = (...request) => (fx = spawn(...request));`,
    after: 'layer.world.update(0.1); detach();',
    ask: '(await fx.read()).emitters[0].particles[0].position',
    answer: [7, 0, 0],
  },
  'docs/fields.md#on-a-character-in-threejs js': {
    before: `${THREE}
      const geometry = new THREE.PlaneGeometry(), bone = new THREE.Bone();
      geometry.setAttribute('skinIndex', new THREE.Uint8BufferAttribute(new Uint8Array(16), 4));
      geometry.setAttribute('skinWeight', new THREE.Float32BufferAttribute(Array(16).fill(0.25), 4));
      const mesh = new THREE.SkinnedMesh(geometry).add(bone);
      mesh.bind(new THREE.Skeleton([bone]));
      const gltf = { scene: new THREE.Group().add(mesh) }, knights = [gltf.scene];
      const burning = { version: 1, emitters: [{ spawn: { rate: 50 }, shape: { type: 'mesh', mesh: 'body' } }] };
      const spawn = layer.world.spawn.bind(layer.world);
      let fx;
      layer.world.spawn = (...request) => (fx = spawn(...request));`,
    after: 'bone.position.z = 7; layer.world.update(0.1);',
    ask: '(await fx.read()).emitters[0].particles[0].position[2]',
    answer: 7,
  },
  'docs/fields.md#making-a-field-from-a-model js': {
    before: `${THREE}
      const terrain = new THREE.Mesh(new THREE.PlaneGeometry(9, 1).rotateX(-Math.PI / 2).translate(0, 2, 0));
      const buildings = new THREE.Mesh(new THREE.BoxGeometry(20, 2, 2));`,
    ask: '[ground.data[0], Math.sign(level.data[0]), level.data.some((x) => x < -0.5), effect.emitters.length > 0]',
    answer: [2, 1, true, true],
  },
  'docs/three.md#textures js': { before: THREE, ask: 'effect.name', answer: 'sparks' },
  'docs/pixi.md#textures js': {
    before: `${PIXI_LAYER}
      const effect = await (await fetch('sparks.json')).json();`,
    ask: 'sheet.animations.spin.length',
    answer: 2,
  },
  'docs/pixi.md#assets js': { before: PIXI_LAYER, ask: 'effect.name', answer: 'fire' },
  'docs/sheets.md#pixijs js': {
    before: `${PIXI}
      await Assets.init({ basePath: location.origin + '/baked/' });`,
    ask: '[fire.totalFrames, fire.animationSpeed, fire.playing]',
    answer: [3, 0.5, true],
  },
};
