// The scenery: a ring of standing stones at night, and a brazier that floats inside it.
import { HemisphericLight } from '@babylonjs/core/Lights/hemisphericLight.js';
import { PointLight } from '@babylonjs/core/Lights/pointLight.js';
import { StandardMaterial } from '@babylonjs/core/Materials/standardMaterial.js';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { CreateCylinder } from '@babylonjs/core/Meshes/Builders/cylinderBuilder.js';

export function buildStones(scene) {
  scene.clearColor.set(0.02, 0.025, 0.06, 1);
  const material = Object.assign(new StandardMaterial('stone'), { specularColor: Color3.Black() });
  const place = (mesh, ...position) => Object.assign(mesh, { material, position: new Vector3(...position) });

  place(CreateCylinder('floor', { diameter: 11, height: 0.4, tessellation: 64 }), 0, -0.2, 0);
  for (let i = 0; i < 9; i++) {
    const [angle, height] = [(i * 2 * Math.PI) / 9, 2.2 + 0.9 * Math.cos(i * 0.7) + 0.3 * Math.sin(i * 5)];
    const stone = CreateBox('stone', { width: 0.8, height, depth: 0.5 });
    place(stone, 4.5 * Math.sin(angle), height / 2, 4.5 * Math.cos(angle)).rotation.y = angle;
  }
  const brazier = CreateCylinder('brazier', { diameterTop: 0.9, diameterBottom: 0.2, height: 0.3 });
  place(brazier, 0, -0.15, 0).bakeCurrentTransformIntoVertices();

  const glow = (color, y, range) =>
    Object.assign(new PointLight(color, new Vector3(0, y, 0)), {
      diffuse: Color3.FromHexString(color),
      range,
    });
  glow('#7a4cff', 1.9, 8);
  glow('#ff8a30', 0.5, 5).parent = brazier;
  new HemisphericLight('moon', new Vector3(-0.4, 1, -0.6)).diffuse.set(0.1, 0.12, 0.2);
  return { brazier };
}
