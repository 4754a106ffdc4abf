// The scenery, from three's own shapes. Nothing here knows of particles.
import * as THREE from 'three';

export const GATE = new THREE.Vector3(-6.5, 0, -2.5);
export const FIRE = new THREE.Vector3(3.6, 0, 2.6);
export const WIZARD = new THREE.Vector3(6, 0, -0.5);

function part(geometry, color, position, options) {
  const mesh = new THREE.Mesh(
    geometry,
    new THREE.MeshLambertMaterial({ color, flatShading: true, ...options }),
  );
  mesh.position.set(...position);
  return mesh;
}

function group(position, ...parts) {
  const made = new THREE.Group().add(...parts);
  made.position.set(...position);
  return made;
}

function light(color, intensity, place) {
  const made = new THREE.PointLight(color, intensity);
  made.position.copy(place).add(new THREE.Vector3(0, 1.5, 0.8));
  return made;
}

const around = (count, make) => Array.from({ length: count }, (_, i) => make((2 * Math.PI * i) / count, i));
const rock = (radius, position) => part(new THREE.DodecahedronGeometry(radius), '#7d8296', position);

function pine(position, scale) {
  const tiers = [0, 1, 2].map((tier) =>
    part(new THREE.ConeGeometry(1.2 - 0.3 * tier, 1.6, 6), '#2c6e55', [0, 1.4 + 0.85 * tier, 0]),
  );
  const tree = group(
    position,
    part(new THREE.CylinderGeometry(0.16, 0.22, 1, 5), '#5a3d2b', [0, 0.5, 0]),
    ...tiers,
  );
  tree.scale.setScalar(scale);
  return tree;
}

const wizard = () =>
  group(
    WIZARD.toArray(),
    part(new THREE.ConeGeometry(0.55, 1.6, 7), '#4a56d6', [0, 0.8, 0]),
    part(new THREE.IcosahedronGeometry(0.28, 1), '#f2c9a0', [0, 1.55, 0]),
    part(new THREE.ConeGeometry(0.45, 0.85, 7), '#4a56d6', [0, 2.12, 0]),
    part(new THREE.CylinderGeometry(0.04, 0.04, 2, 5), '#8a6240', [0.6, 1, 0.2]),
    part(new THREE.OctahedronGeometry(0.16), '#000', [0.6, 2.1, 0.2], { emissive: '#ffb050' }),
  );

const slime = group(
  [0, 0, 0],
  part(new THREE.IcosahedronGeometry(0.48, 1), '#7be04a', [0, 0.4, 0], { emissive: '#143d0a' }),
  ...[0.02, 0.32].map((x) => part(new THREE.SphereGeometry(0.08), '#101018', [x, 0.56, 0.45 - x / 3])),
);

/** Clones share their geometry and material, so a slime needs no disposing. */
export const createSlime = () => slime.clone();

export function buildGlade(scene) {
  scene.background = new THREE.Color('#0b1026');
  scene.fog = new THREE.Fog('#0b1026', 19, 36);
  const moon = new THREE.DirectionalLight('#9db4ff', 0.9);
  moon.position.set(-4, 8, 6);
  const firelight = light('#ff8a3c', 40, FIRE);
  const arch = group(
    [GATE.x, 1.8, GATE.z],
    ...around(14, (turn) => rock(0.28, [1.1 * Math.cos(turn), 1.4 * Math.sin(turn), -0.1])),
  );
  arch.rotation.y = 0.6;
  arch.scale.setScalar(1.3);

  scene.add(
    new THREE.HemisphereLight('#5566bb', '#141824', 0.7),
    moon,
    firelight,
    light('#9a5cff', 30, GATE.clone().add(new THREE.Vector3(1, 0, 0.6))),
    part(new THREE.CircleGeometry(45).rotateX(-Math.PI / 2), '#41694a', [0, -0.02, 0]),
    arch,
    wizard(),
    group(
      FIRE.toArray(),
      ...around(9, (turn) => rock(0.22, [0.9 * Math.cos(turn), 0.08, 0.9 * Math.sin(turn)])),
    ),
    ...around(17, (turn, i) =>
      rock(0.2 + 0.12 * (i % 4), [(8 + (i % 3)) * Math.cos(turn), 0.1, (5 + (i % 2)) * Math.sin(turn)]),
    ),
    ...around(60, (turn, i) => {
      const reach = 11 + ((7 * i) % 5) * 1.5;
      return pine([reach * Math.cos(turn / 2), 0, 1 - 0.8 * reach * Math.sin(turn / 2)], 0.9 + 0.2 * (i % 4));
    }),
  );
  return { arch, firelight };
}
