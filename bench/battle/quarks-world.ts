import { AdditiveBlending, MeshBasicMaterial, Object3D, Scene } from 'three';
import * as quarks from 'three.quarks';
import { FRAME } from '../contenders/contender.js';
import { SYSTEMS, type System } from './quarks-effects.js';
import type { Census } from './setup.js';

const { ConstantValue, IntervalValue, RenderMode, Vector3 } = quarks;
type EffectName = keyof typeof SYSTEMS;

const covering = new MeshBasicMaterial({ transparent: true });
const adding = new MeshBasicMaterial({ transparent: true, blending: AdditiveBlending });
const line = (from: number, to: number) =>
  new quarks.PiecewiseBezier([[new quarks.Bezier(from, (2 * from + to) / 3, (from + 2 * to) / 3, to), 0]]);

/** Its types ask for a curve, but a constant works and costs it less. */
const zero = new ConstantValue(0) as unknown as quarks.FunctionValueGenerator;
// prettier-ignore
const fade = new quarks.Gradient([[new Vector3(1, 0.8, 0.4), 0], [new Vector3(0.7, 0.1, 0), 1]], [[1, 0], [0, 1]]);

function createSystem(system: System, group: Object3D): quarks.ParticleSystem {
  const { rate = 0, burst, life, speed = [0, 0], cone, gravity, drag, bounce, trailPoints } = system;
  const floor = {
    resolve(position: quarks.Vector3, normal: quarks.Vector3): boolean {
      if (position.y >= group.position.y) return false;
      position.y = group.position.y;
      normal.set(0, 1, 0);
      return true;
    },
  };
  const behaviors = [
    new quarks.ColorOverLife(fade),
    gravity && new quarks.ApplyForce(new Vector3(0, 1, 0), new ConstantValue(gravity)),
    // Above the limit, speed decays at 20 × `dampen` a second: with a limit of 0 that is linear drag.
    drag && new quarks.LimitSpeedOverLife(zero, drag / 20),
    bounce && new quarks.ApplyCollision(floor, bounce),
    system.resizes && new quarks.SizeOverLife(line(1, 0.5)),
    system.spins && new quarks.RotationOverLife(new IntervalValue(-0.5, 0.5)),
    system.hasFlipbook && new quarks.FrameOverLife(line(0, 3)),
  ];
  const made = new quarks.ParticleSystem({
    worldSpace: true,
    looping: !burst,
    // For a burst, the shortest that makes it.
    duration: burst ? FRAME : 10,
    emissionOverTime: new ConstantValue(rate),
    emissionBursts: burst
      ? [{ time: 0, count: new ConstantValue(burst), cycle: 1, interval: 1, probability: 1 }]
      : [],
    shape: cone
      ? new quarks.ConeEmitter({ radius: 0.1, angle: (cone * Math.PI) / 180 })
      : new quarks.SphereEmitter({ radius: 0.2 }),
    startLife: new IntervalValue(...life),
    startSpeed: new IntervalValue(...speed),
    material: system.covers ? covering : adding,
    uTileCount: system.hasFlipbook ? 4 : 1,
    behaviors: behaviors.filter((behavior) => typeof behavior === 'object'),
    ...(system.isStretched && {
      renderMode: RenderMode.StretchedBillBoard,
      rendererEmitterSettings: { speedFactor: 0.04, lengthFactor: 1 },
    }),
    ...(trailPoints && {
      renderMode: RenderMode.Trail,
      rendererEmitterSettings: { startLength: new ConstantValue(trailPoints), followLocalOrigin: false },
    }),
  });
  // Its cone opens along +z.
  made.emitter.rotation.x = -Math.PI / 2;
  made.emitter.position.y = system.height ?? 0;
  group.add(made.emitter);
  return made;
}

/** The systems of one effect. */
class Rig {
  readonly group = new Object3D();
  readonly systems: quarks.ParticleSystem[];

  constructor(readonly effect: EffectName) {
    const rows = SYSTEMS[effect];
    this.systems = rows.map((row) => createSystem(row, this.group));
    rows.forEach(({ parent }, i) => {
      const source = this.systems[rows.findIndex(({ name }) => name === parent)];
      const { emitter } = this.systems[i];
      source?.addBehavior(
        new quarks.EmitSubParticleSystem(source, false, emitter, quarks.SubParticleEmitMode.Death),
      );
    });
  }
}

class Playing {
  isFinished = false;

  constructor(readonly rig: Rig) {}

  moveTo(position: number[]): void {
    this.rig.group.position.fromArray(position);
  }

  set(_name: string, value: number): void {
    const { effect, systems } = this.rig;
    SYSTEMS[effect].forEach(({ param, rate = 0, speed = [0, 0] }, i) => {
      if (param === 'rate') (systems[i].emissionOverTime as quarks.ConstantValue).value = rate * value;
      if (param !== 'speed') return;
      const interval = systems[i].startSpeed as quarks.IntervalValue;
      interval.a = speed[0] * value;
      interval.b = speed[1] * value;
    });
  }
}

/** What the battle calls of a world, on three.quarks. Finished explosions are used again, as a game would. */
export class QuarksWorld {
  private readonly renderer = new quarks.BatchedRenderer();
  private readonly scene = new Scene().add(this.renderer);
  private readonly playing = new Set<Playing>();
  private readonly spare: Rig[] = [];

  async load({ name }: { name: EffectName }): Promise<EffectName> {
    return name;
  }

  spawn(effect: EffectName, { position }: { position: number[] }): Playing {
    const rig = (effect === 'explosion' && this.spare.pop()) || new Rig(effect);
    const playing = new Playing(rig);
    playing.moveTo(position);
    this.scene.add(rig.group);
    rig.group.updateMatrixWorld();
    for (const system of rig.systems) {
      system.restart();
      this.renderer.addSystem(system);
    }
    this.playing.add(playing);
    return playing;
  }

  /** Simulates, and fills the buffers that a renderer would upload. */
  update(dt: number): void {
    this.renderer.update(dt);
    for (const playing of this.playing) {
      const { rig } = playing;
      if (rig.effect !== 'explosion' || rig.systems.some(({ particleNum }) => particleNum)) continue;
      playing.isFinished = true;
      this.playing.delete(playing);
      for (const system of rig.systems) this.renderer.deleteSystem(system);
      this.scene.remove(rig.group);
      this.spare.push(rig);
    }
  }

  census(): Census {
    const census: Census = {};
    for (const { rig } of this.playing)
      rig.systems.forEach(({ particles, particleNum }, i) => {
        const key = `${rig.effect}/${SYSTEMS[rig.effect][i].name}`;
        // A trail stays for a while after its particle has died.
        census[key] = (census[key] ?? 0) + particles.slice(0, particleNum).filter(({ died }) => !died).length;
      });
    return census;
  }
}
