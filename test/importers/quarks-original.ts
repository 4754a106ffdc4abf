// Makes files with three.quarks, and plays them in it.
import { importEffect, type ImportedEffect } from 'iskra/import';
import * as THREE from 'three';
import * as Q from 'three.quarks';
import { type Comparison, differences, type Moment, type Seen } from './compare.js';

export const FRAME = 1 / 60;

export const constant = (value) => new Q.ConstantValue(value);
export const between = (a, b) => new Q.IntervalValue(a, b);
export const bezier = (...points) => new Q.PiecewiseBezier([[new Q.Bezier(...points), 0]]);
export const vector = (x, y, z) => new Q.Vector3(x, y, z);
export const burst = (count, time = 0, probability = 1) => ({
  time,
  count: typeof count === 'number' ? constant(count) : count,
  cycle: 1,
  interval: 0.01,
  probability,
});

/** One burst that flies up z from a patch, unless the parameters say otherwise. */
export function system(parameters = {}, name = 'a') {
  const made = new Q.ParticleSystem({
    looping: false,
    startLife: constant(2),
    startSpeed: between(1, 2),
    emissionOverTime: constant(0),
    emissionBursts: [burst(200)],
    shape: new Q.GridEmitter({ width: 1, height: 0.5, column: 3, row: 2 }),
    material: new THREE.MeshBasicMaterial({ transparent: true, side: THREE.DoubleSide }),
    ...parameters,
  });
  made.emitter.name = name;
  return made;
}

export function fileOf(...objects) {
  const group = objects[0].isScene || objects[0].type === 'QuarksPrefab' ? objects[0] : new THREE.Group();
  if (group !== objects[0]) group.add(...objects.map((object) => object.emitter ?? object));
  group.updateMatrixWorld(true);
  return JSON.parse(JSON.stringify(group.toJSON()));
}

/** Node has no images, and no simulation needs them. */
class Loader extends Q.QuarksLoader {
  parseImages() {
    return {};
  }
  parseTextures(textures = []) {
    return Object.fromEntries(textures.map(({ uuid }) => [uuid, new THREE.Texture()]));
  }
}

export function load(file) {
  const [scene, renderer] = [new THREE.Scene(), new Q.BatchedRenderer()];
  const root = new Loader().parse(structuredClone(file));
  scene.add(root, renderer).updateMatrixWorld(true);
  const systems = [];
  root.traverse((object) => object.system && systems.push(object.system));
  systems.forEach((each) => renderer.addSystem(each));
  return { root, renderer, systems };
}

/** As three.quarks' batches put a particle into the world. */
function seen(owner, particle): Seen {
  const matrix = owner.worldSpace ? new Q.Matrix4() : (particle.parentMatrix ?? owner.emitter.matrixWorld);
  const scale = vector(1, 1, 1);
  if (!owner.worldSpace && !particle.parentMatrix) matrix.decompose(vector(), new Q.Quaternion(), scale);
  const place = particle.previous?.tail?.data.position ?? particle.position;
  const isFlat = [0, 4, 5].includes(owner.renderMode);
  return {
    position: place.clone().applyMatrix4(matrix).toArray(),
    size: particle.size.clone().multiply(scale).toArray(),
    color: particle.color.toArray(),
    velocity: particle.velocity.toArray(),
    ...(isFlat && { rotation: (particle.rotation * 180) / Math.PI }),
  };
}

const nameOf = (object) => (object ? object.name || nameOf(object.parent) : 'particles');

export function play(file, times, placeAt?): Moment[] {
  const { root, systems } = load(file);
  root.play?.();
  let frame = 0;
  return times.map((time) => {
    for (; frame < Math.round(time / FRAME); frame++) {
      if (placeAt) root.position.fromArray(placeAt((frame + 1) * FRAME));
      root.updateMatrixWorld(true);
      root.update?.(FRAME);
      systems.forEach((each) => each.update(FRAME));
    }
    const moment: Moment = {};
    for (const each of systems) {
      const name = nameOf(each.emitter);
      const living = each.particles.slice(0, each.particleNum).map((particle) => seen(each, particle));
      moment[name] = (moment[name] ?? []).concat(living);
    }
    return moment;
  });
}

export const importOf = (file, options = {}): Promise<ImportedEffect> =>
  importEffect(JSON.stringify(file), options);

/** The keys of an import's losses, from their system on. */
export const lossesOf = ({ losses }: ImportedEffect) => losses.map(({ key }) => key.replace(/.*\.ps\./, ''));

/** The emitters that one system became count together. */
export const differencesFromQuarks = (file, imported: ImportedEffect, options: Partial<Comparison> = {}) =>
  differences(imported, {
    times: [0.3, 0.8, 1.4],
    runs: 4,
    // three.quarks' own is in the emitter's space, and leaves out orbits, noise and SpeedOverLife.
    skip: ['velocity'],
    original: (times) => play(file, times, options.placeAt),
    groupOf: (name) => name.replace(/( rest)?( \d+)?$/, ''),
    ...options,
  });
