// The page of `npm run scene-sheet`: one renderer and one scene, which is lit as a night or as a day.
import * as THREE from 'three';
import { cpu } from '../../src/entries/index.ts';
import { createLayer } from '../../src/hosts/three/index.ts';

/** Both have the same lights, so that they share their shaders. */
const LOOKS = {
  night: {
    sky: ['#05070f', '#141c30'],
    ground: '#6a7068',
    ambient: ['#5068a8', 0.5],
    sun: ['#8aa4ff', 0.35],
    lamp: 9,
  },
  day: {
    sky: ['#5c9fe8', '#dcebf7'],
    ground: '#a39b80',
    ambient: ['#d8e8ff', 1.5],
    sun: ['#fff2dc', 2.2],
    lamp: 0,
  },
};
const FIELD_OF_VIEW = 35;
const STEP = 1 / 30;
/** Sizes in pixels are meant for a picture this high. */
const USUAL_HEIGHT = 480;

function textureOf(width, height, paint) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  paint(canvas.getContext('2d', { willReadFrequently: true }));
  return Object.assign(new THREE.CanvasTexture(canvas), { colorSpace: THREE.SRGBColorSpace });
}

function skyOf([top, horizon]) {
  return textureOf(1, 64, (context) => {
    context.fillStyle = context.createLinearGradient(0, 0, 0, 40);
    context.fillStyle.addColorStop(0, top);
    context.fillStyle.addColorStop(1, horizon);
    context.fillRect(0, 0, 1, 64);
  });
}

/** In squares of a metre. */
function createGround() {
  const map = textureOf(2, 2, (context) => {
    context.fillStyle = '#fff';
    context.fillRect(0, 0, 2, 2);
    context.fillStyle = '#f0f0f0';
    for (const i of [0, 1]) context.fillRect(i, i, 1, 1);
  });
  Object.assign(map, {
    wrapS: THREE.RepeatWrapping,
    wrapT: THREE.RepeatWrapping,
    magFilter: THREE.NearestFilter,
  });
  map.repeat.set(30, 30);
  const disc = new THREE.CircleGeometry(30, 32).rotateX(-Math.PI / 2);
  return new THREE.Mesh(disc, new THREE.MeshLambertMaterial({ map }));
}

/** 1.8 m tall. */
function createFigure() {
  const material = new THREE.MeshLambertMaterial({ color: '#7d8794' });
  const parts = [
    new THREE.SphereGeometry(0.12, 10, 8).translate(0, 1.68, 0),
    new THREE.CapsuleGeometry(0.2, 0.35, 3, 10).translate(0, 1.17, 0),
    ...[-0.1, 0.1].map((x) => new THREE.CapsuleGeometry(0.085, 0.75, 3, 8).translate(x, 0.46, 0)),
  ];
  return new THREE.Group().add(...parts.map((part) => new THREE.Mesh(part, material)));
}

const renderer = new THREE.WebGLRenderer();
const layer = await createLayer(renderer, { backend: cpu(), lights: 2 });
layer.autoCull = false;
const [ground, figure] = [createGround(), createFigure()];
const [ambient, sun] = [new THREE.HemisphereLight(), new THREE.DirectionalLight()];
const lamp = new THREE.PointLight('#ffd9a8');
sun.position.set(-3, 5, 2);
lamp.position.set(-2.5, 2.8, 1.5);
const scene = new THREE.Scene().add(ground, figure, ambient, sun, lamp, layer);
const skies = { night: skyOf(LOOKS.night.sky), day: skyOf(LOOKS.day.sky) };

function light(name, hasScenery) {
  const look = LOOKS[name];
  scene.background = skies[name];
  ground.material.color.set(look.ground);
  ambient.groundColor.set(look.ambient[0]).multiplyScalar(0.4);
  for (const [source, [color, intensity]] of [
    [ambient, look.ambient],
    [sun, look.sun],
  ]) {
    source.color.set(color);
    source.intensity = intensity;
  }
  lamp.intensity = look.lamp;
  ground.visible = figure.visible = hasScenery;
}

/** From `side` degrees round the effect, or with no side as the flat players frame it. */
function cameraFor({ center: [x, y], height }, aspect, side, pitch) {
  if (side === undefined) {
    const [right, top] = [(aspect * height) / 2, height / 2];
    const camera = new THREE.OrthographicCamera(-right, right, top, -top, -100, 100);
    camera.position.set(x, y, 0);
    return camera;
  }
  const { degToRad } = THREE.MathUtils;
  const camera = new THREE.PerspectiveCamera(FIELD_OF_VIEW, aspect, 0.1, 200);
  const distance = (0.55 * height) / Math.tan(degToRad(FIELD_OF_VIEW / 2));
  const target = new THREE.Vector3(x, y, 0);
  camera.position.setFromSphericalCoords(distance, degToRad(90 - pitch), degToRad(side)).add(target);
  camera.lookAt(target);
  return camera;
}

/** For each shot, its night and its day, as data URLs. */
window.shoot = async ({ url, shots, width, height, y, move, zoom, figureAt, params }) => {
  renderer.setDrawingBufferSize((USUAL_HEIGHT * width) / height, USUAL_HEIGHT, height / USUAL_HEIGHT + 1e-6);
  const effect = await layer.world.load(url);
  const instance = layer.world.spawn(effect, { seed: 3, position: [0, y, 0], params });
  const { center, height: viewHeight, width: viewWidth = 0 } = effect.view;
  const span = Math.max(viewHeight, (viewWidth * height) / width) / zoom;
  let now = 0;
  const pictures = shots.map(({ time, side, pitch }) => {
    while (now < time - 1e-6) {
      const step = Math.min(STEP, time - now);
      now += step;
      if (move) instance.moveTo([move * now, y, 0]);
      layer.world.update(step);
    }
    figure.position.set(
      move * now + (figureAt ?? center[0] - 0.38 * span),
      0,
      figureAt === undefined ? -0.6 : 0,
    );
    const view = { center: [center[0] + move * now, center[1] + y], height: span };
    const camera = cameraFor(view, width / height, side, pitch);
    return Object.keys(LOOKS).map((name) => {
      light(name, side !== undefined);
      renderer.render(scene, camera);
      return renderer.domElement.toDataURL();
    });
  });
  effect.dispose();
  return pictures;
};
