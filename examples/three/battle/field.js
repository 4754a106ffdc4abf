// The scenery and the tanks, from three's own shapes. Nothing here knows of particles.
import * as THREE from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { MOST_TANKS, SPACING } from '../../battle/armies.js';

const NIGHT = '#0b0e22';
const LENGTH = MOST_TANKS * SPACING + 200;
const [RED, BLUE, BURNT] = ['#d0684a', '#5590e0', '#40383a'].map((color) => new THREE.Color(color));

const lambert = (color) => new THREE.MeshLambertMaterial({ color, flatShading: true });
const box = (size, position) => new THREE.BoxGeometry(...size).translate(...position);

/** Flat where the armies stand, with hills behind them. */
function ground() {
  const geometry = new THREE.PlaneGeometry(LENGTH, 120, LENGTH / 5, 24).rotateX(-Math.PI / 2);
  const { position } = geometry.translate(LENGTH / 2 - 100, 0, -20).attributes;
  for (let i = 0; i < position.count; i++) {
    const hills = Math.max(0, -32 - position.getZ(i)) * 0.25;
    position.setY(i, Math.random() * (0.7 + hills) - 0.75);
  }
  return new THREE.Mesh(geometry, lambert('#4a5246'));
}

function forest() {
  const pines = new THREE.InstancedMesh(
    new THREE.ConeGeometry(1.2, 4, 5).translate(0, 1.5, 0),
    lambert('#2c6e55'),
    LENGTH,
  );
  const matrix = new THREE.Matrix4();
  for (let i = 0; i < pines.count; i++) {
    const scale = 0.6 + 0.7 * Math.random();
    pines.setMatrixAt(
      i,
      matrix.makeScale(scale, scale, scale).setPosition(i - 100, 0, -22 - 12 * Math.random()),
    );
  }
  return pines;
}

/** Its gun points along +z. */
const tankGeometry = () =>
  mergeGeometries([
    box([1.1, 0.4, 1.9], [0, 0.45, 0]),
    box([0.3, 0.45, 2.1], [-0.65, 0.2, 0]),
    box([0.3, 0.45, 2.1], [0.65, 0.2, 0]),
    box([0.8, 0.35, 0.9], [0, 0.82, -0.15]),
    box([0.13, 0.13, 1.3], [0, 0.87, 0.9]),
  ]);

export function buildField(scene) {
  scene.background = new THREE.Color(NIGHT);
  scene.fog = new THREE.Fog(NIGHT, 40, 110);
  const moon = new THREE.DirectionalLight('#9fb4ff', 1.2);
  moon.position.set(-3, 3, 2);
  const models = new THREE.InstancedMesh(tankGeometry(), lambert('#ffffff'), MOST_TANKS);
  // Their bounding sphere would have to be worked out again as they come and go.
  models.frustumCulled = false;
  models.setColorAt(0, BURNT);
  scene.add(new THREE.HemisphereLight('#5560a0', '#402010', 1), moon, ground(), forest(), models);

  const matrix = new THREE.Matrix4();
  function place(tanks) {
    tanks.forEach(({ role, side, x, z, heading }, i) => {
      models.setMatrixAt(i, matrix.makeRotationY(heading).setPosition(x, 0, z));
      models.setColorAt(i, role === 'burns' ? BURNT : side ? BLUE : RED);
    });
    models.count = tanks.length;
    models.instanceMatrix.needsUpdate = models.instanceColor.needsUpdate = true;
  }
  return { place };
}
