// Files with nothing random in them, and their pictures by three.quarks and by Iskra. For a browser.
import { cpu } from 'iskra';
import { importEffect } from 'iskra/import';
import { createLayer } from 'iskra/three';
import * as THREE from 'three';
import * as Q from 'three.quarks';
import { bezier, burst, constant, FRAME, fileOf, system, vector } from './quarks-original.js';

export const SIDE = 320;

/** No two of its quarters are alike, so any flip or turn shows. */
function texture(settings = {}) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 64, height: 32 });
  const pen = canvas.getContext('2d');
  ['#ff4020', '#20c040', '#4060ff90', '#e0e0e0'].forEach((color, i) => {
    pen.fillStyle = color;
    pen.fillRect(32 * (i % 2), 16 * (i >> 1), 24, 16);
  });
  return Object.assign(new THREE.CanvasTexture(canvas), settings);
}

const euler = (x, y, z, order?) => new Q.EulerGenerator(constant(x), constant(y), constant(z), order);
const about = (x, y, z, angle) => new Q.AxisAngleGenerator(vector(x, y, z).normalize(), constant(angle));
const fade = new Q.Gradient(
  [
    [vector(1, 1, 1), 0],
    [vector(1, 0.2, 1), 0.5],
  ],
  [
    [1, 0],
    [0.6, 1],
  ],
);

/** Three particles that fly apart, in an emitter that is turned. */
const look =
  (parameters = {}, material = {}, map = {}) =>
  () => {
    const made = system({
      shape: new Q.CircleEmitter({ radius: 0.5, thickness: 0, mode: 3 }),
      emissionBursts: [burst(3)],
      startSpeed: constant(2),
      startSize: constant(1.3),
      startRotation: constant(0.4),
      material: new THREE.MeshBasicMaterial({
        map: texture(map),
        transparent: true,
        side: THREE.DoubleSide,
        ...material,
      }),
      ...parameters,
    });
    made.emitter.rotation.set(-0.5, 0.4, 0.2);
    made.emitter.scale.setScalar(1.2);
    return fileOf(made);
  };

const spin = (generator) => [new Q.Rotation3DOverLife(generator)];
const mesh = (geometry, more = {}, material = { transparent: false, alphaTest: 0.3 }) =>
  look({ renderMode: 2, instancingGeometry: geometry, ...more }, material);
const box = new THREE.BoxGeometry(1, 0.6, 0.4);
const fall = new Q.ForceOverLife(constant(0), constant(-3), constant(0));
const trail = {
  renderMode: 3,
  startSize: constant(0.5),
  rendererEmitterSettings: { startLength: constant(25) },
};
const stretched = {
  renderMode: 1,
  startSize: constant(0.5),
  rendererEmitterSettings: { speedFactor: 0.5, lengthFactor: 2 },
};
const tiles = { uTileCount: 2, vTileCount: 2 };

export const LOOKS = {
  billboard: look(),
  'another plane': look({ instancingGeometry: new THREE.PlaneGeometry(2, 0.5) }),
  horizontal: look({ renderMode: 4 }),
  vertical: look({ renderMode: 5, startRotation: constant(0) }),
  stretched: look(stretched),
  'stretched, falling': look({
    ...stretched,
    worldSpace: true,
    behaviors: [fall, new Q.SpeedOverLife(bezier(1, 1, 0.2, 0.2))],
  }),
  trail: look({
    ...trail,
    behaviors: [fall, new Q.ColorOverLife(fade), new Q.SizeOverLife(bezier(0.2, 2, 2, 2))],
  }),
  'trail with a width': look({
    ...trail,
    ...tiles,
    startTileIndex: constant(1),
    behaviors: [new Q.WidthOverLength(bezier(1, 0.7, 0.3, 0))],
  }),
  flipbook: look({ ...tiles, blendTiles: true, behaviors: [new Q.FrameOverLife(bezier(1, 2, 3, 3))] }),
  'upside down': look({ ...tiles, startTileIndex: constant(1) }, {}, { flipY: false }),
  'sRGB texture': look({}, { color: 0xff0000 }, { colorSpace: THREE.SRGBColorSpace }),
  'no texture': look({ behaviors: [new Q.ColorOverLife(fade)] }, { map: null }),
  additive: look({}, { blending: THREE.AdditiveBlending }),
  premultiplied: look({ behaviors: [new Q.ColorOverLife(fade)] }, { premultipliedAlpha: true }),
  subtractive: look({}, { blending: THREE.SubtractiveBlending, premultipliedAlpha: true }),
  multiply: look({}, { blending: THREE.MultiplyBlending, premultipliedAlpha: true }),
  'alpha test': look({}, { alphaTest: 0.7 }),
  opaque: look({}, { transparent: false }),
  'mesh by Euler angles': mesh(box, {
    startRotation: euler(0.3, 0.8, 1),
    behaviors: spin(about(0, 0, 1, 2)),
  }),
  'mesh in another order': mesh(box, {
    startRotation: euler(0.3, 0.8, 1, 'ZYX'),
    behaviors: spin(about(-1, 0, 0, 2)),
  }),
  'mesh about any axis': mesh(box, {
    worldSpace: true,
    startRotation: about(1, 2, 3, 1),
    behaviors: spin(euler(1, -2, 1.5)),
  }),
  'mesh that aims': mesh(box, {
    startRotation: constant(0),
    shape: new Q.RectangleEmitter({ width: 2, height: 1, thickness: 0, mode: 3 }),
  }),
  'plane as a mesh': mesh(new THREE.PlaneGeometry(1, 2), { startRotation: euler(0.3, 0.8, 1) }, {}),
  'mesh with a flipbook': mesh(new THREE.SphereGeometry(0.6), { ...tiles, startTileIndex: constant(2) }),
  'mesh seen through': mesh(
    new THREE.CylinderGeometry(0.3, 0.6, 1),
    {},
    { blending: THREE.AdditiveBlending },
  ),
  'front of an open mesh': mesh(
    new THREE.CylinderGeometry(0.6, 0.6, 1, 12, 1, true),
    {},
    { side: THREE.FrontSide },
  ),
  'back of a closed mesh': mesh(box, {}, { side: THREE.BackSide }),
  'normals against the winding': () => {
    const geometry = new THREE.BufferGeometry().copy(new THREE.CircleGeometry(0.7));
    geometry.attributes.normal.array.forEach((x, i, all) => (all[i] = -x));
    return mesh(geometry, {}, { side: THREE.FrontSide })();
  },
  'buffer geometry': mesh(new THREE.BufferGeometry().copy(new THREE.TorusKnotGeometry(0.4, 0.15))),
};

export async function painter(side = SIDE) {
  const renderer = new THREE.WebGLRenderer({ preserveDrawingBuffer: true });
  renderer.setSize(side, side);
  renderer.setClearColor(0x404850);
  const layer = await createLayer(renderer, { backend: cpu() });
  const pen = Object.assign(document.createElement('canvas'), { width: side, height: side }).getContext(
    '2d',
    {
      willReadFrequently: true,
    },
  );

  /** For each time, the picture of three.quarks and ours. */
  return async (file, times, { distance = 8, height = 0, lights = [] } = {}) => {
    const camera = new THREE.PerspectiveCamera(45, 1, 0.1, 1000);
    camera.position.set(0.2 * distance, height + 0.35 * distance, distance);
    camera.lookAt(0, height, 0);
    const shoot = (scene) => {
      renderer.render(scene, camera);
      pen.fillRect(0, 0, side, side);
      pen.drawImage(renderer.domElement, 0, 0);
      return pen.getImageData(0, 0, side, side);
    };
    const [theirs, ours] = [new THREE.Scene(), new THREE.Scene().add(layer)];
    for (const light of lights) [theirs, ours].forEach((scene) => scene.add(light.clone()));
    const root = await new Promise((done) => new Q.QuarksLoader().parse(structuredClone(file), done));
    const batches = new Q.BatchedRenderer();
    theirs.add(root, batches).updateMatrixWorld(true);
    Q.QuarksUtil.addToBatchRenderer(root, batches);

    const { effect, loadOptions, losses } = await importEffect(JSON.stringify(file));
    const instance = layer.world.spawn(await layer.world.load(effect, loadOptions));
    // In its first frame a batched system is registered anew, and so is updated twice.
    layer.world.update(FRAME);
    let frame = 0;
    const pairs = times.map((time) => {
      for (; frame < Math.round(time / FRAME); frame++)
        [batches, layer.world].forEach((each) => each.update(FRAME));
      return [shoot(theirs), shoot(ours)];
    });
    instance.dispose();
    return { pairs, losses };
  };
}

/**
 * The share of what either picture shows in which they plainly differ. Only Iskra smooths edges, so a pixel
 * agrees if it lies among the other's pixels round that place.
 */
export function mismatch([a, b]) {
  const near = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => 4 * (y * a.width + x)));
  const isOutside = (one, i, other, places) =>
    [0, 1, 2].some((c) => {
      const round = places.map((place) => other.data[place + c]);
      return one.data[i + c] < Math.min(...round) - 16 || one.data[i + c] > Math.max(...round) + 16;
    });
  let [shown, different] = [0, 0];
  for (let i = 0; i < a.data.length; i += 4) {
    if (!isOutside(a, i, a, [0]) && !isOutside(b, i, a, [0])) continue;
    const places = near.map((step) => i + step);
    shown++;
    different += Number(isOutside(a, i, b, places) || isOutside(b, i, a, places));
  }
  return different / shown;
}
