import {
  AdditiveBlending,
  BoxGeometry,
  MeshBasicMaterial,
  Scene,
  type InstancedBufferGeometry,
  type Texture,
} from 'three';
import {
  ApplyForce,
  AxisAngleGenerator,
  BatchedRenderer,
  Bezier,
  ColorOverLife,
  ConeEmitter,
  ConstantValue,
  Gradient,
  IntervalValue,
  LimitSpeedOverLife,
  ParticleSystem,
  PiecewiseBezier,
  RandomQuatGenerator,
  RenderMode,
  Rotation3DOverLife,
  SizeOverLife,
  Vector3,
  type FunctionValueGenerator,
} from 'three.quarks';
import { FRAME, type Contender, type CreateContender } from './contender.js';
import { fountain, rateFor } from './fountain.js';

export const quarks: CreateContender = ({ alive }) => quarksIn(new Scene(), alive);

/** With `cubes` its particles are opaque cubes that tumble. */
export function quarksIn(scene: Scene, alive: number, map: Texture | null = null, cubes = false): Contender {
  const { radius, halfAngle, lifetime, speed, gravity, drag } = fountain;
  // Its types ask for a curve, but a constant works and costs it less.
  const zero = new ConstantValue(0) as unknown as FunctionValueGenerator;
  const system = new ParticleSystem({
    worldSpace: true,
    emissionOverTime: new ConstantValue(rateFor(alive)),
    shape: new ConeEmitter({ radius, angle: halfAngle }),
    startLife: new IntervalValue(lifetime.min, lifetime.max),
    startSpeed: new IntervalValue(speed.min, speed.max),
    renderMode: RenderMode.BillBoard,
    material: new MeshBasicMaterial({ map, blending: AdditiveBlending, transparent: true }),
    ...(cubes && {
      renderMode: RenderMode.Mesh,
      instancingGeometry: new BoxGeometry(),
      material: new MeshBasicMaterial(),
      startRotation: new RandomQuatGenerator(),
    }),
    behaviors: [
      new ApplyForce(new Vector3(0, 1, 0), new ConstantValue(gravity)),
      // Above the limit, speed decays at 20 × `dampen` a second: with a limit of 0 that is linear drag.
      new LimitSpeedOverLife(zero, drag / 20),
      new SizeOverLife(polyline(fountain.size)),
      new ColorOverLife(
        new Gradient(
          fountain.color.map(([life, [r, g, b]]) => [new Vector3(r, g, b), life]),
          fountain.color.map(([life, color]) => [color[3], life]),
        ),
      ),
    ],
  });
  if (cubes) {
    // One axis for all is less work than an axis for each, which it does not offer.
    const turn = new AxisAngleGenerator(new Vector3(0.6, 0.8, 0), new ConstantValue(Math.PI));
    system.addBehavior(new Rotation3DOverLife(turn));
  }
  // Its cone opens along +z.
  system.emitter.rotation.x = -Math.PI / 2;
  const renderer = new BatchedRenderer();
  scene.add(renderer, system.emitter);
  renderer.addSystem(system);

  return {
    frame: () => renderer.update(FRAME),
    *sprites() {
      for (const batch of renderer.batches) {
        const geometry = batch.geometry as InstancedBufferGeometry;
        const { offset, size, color } = geometry.attributes;
        for (let i = 0; i < geometry.instanceCount; i++) {
          yield { y: offset.getY(i), size: size.getX(i), alpha: color.getW(i) };
        }
      }
    },
  };
}

/** Its only curve is a Bézier spline; evenly spaced control points make each piece straight. */
function polyline(keys: [life: number, value: number][]): PiecewiseBezier {
  return new PiecewiseBezier(
    keys.slice(1).map(([, to], piece) => {
      const [start, from] = keys[piece];
      return [new Bezier(from, (2 * from + to) / 3, (from + 2 * to) / 3, to), start];
    }),
  );
}
