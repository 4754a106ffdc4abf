import { MeshBasicMaterial, Scene as ThreeScene, type InstancedBufferGeometry } from 'three';
import {
  ApplyCollision,
  ApplyForce,
  BatchedRenderer,
  ConeEmitter,
  ConstantValue,
  EmitSubParticleSystem,
  IntervalValue,
  ParticleSystem,
  RenderMode,
  SphereEmitter,
  SubParticleEmitMode,
  Vector3,
} from 'three.quarks';
import { FRAME } from '../contenders/contender.js';
import { sparks, type Player, type Scene } from './scene.js';

export async function play(scene: Scene): Promise<Player> {
  const { rate, lifetime, scatter, halfAngle, speed, gravity, floor, bounce, children, trail } = sparks;
  const hasTrails = scene === 'trails';
  const material = new MeshBasicMaterial({ transparent: true });
  // It has no shapes to collide with, only this hook.
  const ground = {
    resolve(position: Vector3, normal: Vector3): boolean {
      if (position.y >= floor) return false;
      position.y = floor;
      normal.set(0, 1, 0);
      return true;
    },
  };
  const spark = new ParticleSystem({
    worldSpace: true,
    emissionOverTime: new ConstantValue(hasTrails ? trail.rate : rate),
    shape: new ConeEmitter({ radius: 0.001, angle: (halfAngle * Math.PI) / 180 }),
    startLife:
      scene === 'scattered children'
        ? new IntervalValue(lifetime - scatter, lifetime + scatter)
        : new ConstantValue(lifetime),
    startSpeed: new IntervalValue(speed.min, speed.max),
    renderMode: hasTrails ? RenderMode.Trail : RenderMode.BillBoard,
    rendererEmitterSettings: hasTrails
      ? { startLength: new ConstantValue(trail.points), followLocalOrigin: false }
      : undefined,
    material,
    behaviors: [
      new ApplyForce(new Vector3(0, 1, 0), new ConstantValue(gravity)),
      new ApplyCollision(ground, bounce),
    ],
  });
  // Its cone opens along +z.
  spark.emitter.rotation.x = -Math.PI / 2;
  const renderer = new BatchedRenderer();
  const root = new ThreeScene().add(renderer, spark.emitter);
  renderer.addSystem(spark);

  if (!hasTrails) {
    const child = new ParticleSystem({
      worldSpace: true,
      looping: false,
      // The shortest that makes the burst, since each death is tracked for this long.
      duration: FRAME,
      emissionOverTime: new ConstantValue(0),
      emissionBursts: [
        { time: 0, count: new ConstantValue(children.count), cycle: 1, interval: 1, probability: 1 },
      ],
      shape: new SphereEmitter({ radius: 0.001 }),
      startLife: new ConstantValue(children.lifetime),
      startSpeed: new ConstantValue(children.speed),
      material,
    });
    spark.addBehavior(new EmitSubParticleSystem(spark, false, child.emitter, SubParticleEmitMode.Death));
    root.add(child.emitter);
    renderer.addSystem(child);
  }

  return {
    frame: () => renderer.update(FRAME),
    heights: () =>
      renderer.batches.flatMap(({ geometry }) => {
        const { offset, position } = geometry.attributes;
        if (!hasTrails)
          return Array.from({ length: (geometry as InstancedBufferGeometry).instanceCount }, (_, i) =>
            offset.getY(i),
          );
        // Each segment is six indices, of which the first is its start.
        return Array.from({ length: geometry.drawRange.count / 6 }, (_, i) =>
          position.getY(geometry.index?.getX(i * 6) ?? 0),
        );
      }),
  };
}
