import { choreograph, type Effect, type Instance } from 'iskra';
import type { Camera } from 'iskra/raster';
import {
  CULLING,
  PointerParams,
  quaternionOf,
  World,
  type LoadedFile,
  type PointerPlace,
  type Simulation,
} from 'iskra/tools';
import { paramValues } from '../../state.js';
import { asValue, resolveParams } from '../effect/constants.js';
import type { Lane } from '../effect/lanes.js';
import type { Point } from '../view/vectors.js';
import {
  controlsAt,
  drags,
  noteDrag,
  rewriteDrags,
  ride,
  SHOT,
  shots,
  source,
  type Controls,
  type Cue,
} from './recording.js';

/** Seconds. Past this a seek, whose cost does not grow with the time, beats playing on. */
const LONGEST_UPDATE = 1;

const inHand = (): Controls => ({ position: source.peek(), sliders: paramValues.peek() });

interface PlaybackOptions {
  /** A host's world to play in. Default: one of its own. */
  readonly world?: World;
  /** It follows the recording, and never adds to it. */
  readonly isPassive?: boolean;
}

/** One instance of one revision of the effect, which can be moved to any time. */
export class Playback {
  readonly world: World;
  readonly effect: Effect;
  private instance: Instance | undefined;
  private pointer: PointerParams | undefined;
  private seed = 0;
  private time = 0;
  /** What the instance was last given. */
  private given = inHand();
  private drags = drags.peek();
  private shots = shots.peek();
  private ride = ride.peek();

  constructor(
    private readonly compiled: LoadedFile,
    simulation: Simulation,
    private readonly lanes: readonly Lane[],
    private readonly options: PlaybackOptions = {},
  ) {
    this.world =
      options.world ?? new World({ prepare: async () => simulation }, {}, async () => compiled, CULLING);
    this.effect = this.world.adopt(compiled, simulation);
  }

  get count(): number {
    return this.instance?.count ?? 0;
  }

  get isOnGpu(): boolean {
    return this.effect.emitters.some(({ backend }) => backend === 'webgl2' || backend === 'webgpu');
  }

  /**
   * While playing, a change of a param or the position affects only what follows, as in a game. While paused, the
   * effect is simulated again as if the change had always been there. If that takes a seek and `maySeek` refuses,
   * nothing changes.
   */
  goTo(time: number, seed: number, isRunning: boolean, maySeek: () => boolean): void {
    const dt = time - this.time;
    const isFresh = !this.instance || seed !== this.seed || this.ride !== ride.peek();
    const isAsRecorded = !isFresh && this.shots === shots.peek() && this.drags === drags.peek();
    if (isRunning && dt === 0 && isAsRecorded) return;
    const [held, before] = [inHand(), drags.peek().at(-1) ?? this.given];
    const [hasMoved, hasSlid] = [held.position !== before.position, held.sliders !== before.sliders];
    const playsOn = isAsRecorded && dt > 0 && dt <= LONGEST_UPDATE;
    const standsStill = isAsRecorded && dt === 0 && !hasMoved && !hasSlid;
    const seeks = !playsOn && !standsStill;
    if (seeks && !maySeek()) return;

    const records = !this.options.isPassive;
    if (records && seeks) {
      if (hasMoved) rewriteDrags({ position: held.position });
      if (hasSlid) rewriteDrags({ sliders: held.sliders });
    } else if (records && (hasMoved || hasSlid))
      noteDrag({ ...this.given, time: this.time }, { ...held, time });
    [this.seed, this.shots, this.drags] = [seed, shots.peek(), drags.peek()];

    if (isFresh) this.spawn();
    const instance = this.instance as Instance;
    if (seeks) this.replay(instance, time);
    else this.play(instance, time, (cue) => cue.time > this.time);
  }

  /** Lends the pointer to the params that ask for it. Without it they are as the sliders have them. */
  point(camera: Camera, place: PointerPlace | undefined): void {
    this.pointer?.feed(camera, place);
  }

  dispose(): void {
    (this.options.world ? this.effect : this.world).dispose();
  }

  private spawn(): void {
    this.instance?.dispose();
    // The prewarm is added to each seek. A spawn would play it once more, only to have it thrown away.
    this.instance = this.world.spawn(this.effect, { seed: this.seed, prewarm: 0 });
    this.ride = ride.peek();
    if (!this.ride) return;
    const { placeAt, anglesAt } = this.ride;
    const { prewarm = 0 } = this.compiled.file;
    choreograph(this.instance, {
      position: (time) => placeAt(time - prewarm),
      rotation: anglesAt && ((time) => quaternionOf(anglesAt(time - prewarm))),
    });
  }

  private setParams(instance: Instance, sliders: Controls['sliders']): void {
    const params = resolveParams(this.effect.plan.params, sliders);
    const values = Array.from(params, ([name, numbers]) => [name, asValue(numbers)] as const);
    for (const [name, value] of values) instance.set(name, value);
    this.pointer = new PointerParams(instance, Object.fromEntries(values));
  }

  private controlsAt(time: number): Controls {
    const { position, sliders } = controlsAt(this.drags, time) ?? inHand();
    return { position, sliders };
  }

  /** From the first cue on, however long ago: a particle's random values depend on the count of births before it. */
  private replay(instance: Instance, time: number): void {
    const start = Math.min(time, this.drags[0]?.time ?? time, this.shots[0]?.time ?? time);
    this.given = this.controlsAt(start);
    this.setParams(instance, this.given.sliders);
    instance.teleport(this.given.position);
    this.time = start;
    instance.seek((this.compiled.file.prewarm ?? 0) + start);
    this.play(instance, time, () => true);
  }

  private play(instance: Instance, time: number, isAhead: (cue: Cue) => boolean): void {
    const isDue = (cue: Cue): boolean => isAhead(cue) && cue.time <= time;
    const cues = [...this.drags.filter(isDue), ...this.shots.filter(isDue)];
    for (const cue of cues.sort((a, b) => a.time - b.time)) {
      this.updateTo(instance, cue.time);
      if (this.shots.includes(cue)) this.shoot(instance, cue.position);
    }
    this.updateTo(instance, time);
  }

  private shoot(instance: Instance, position: Point): void {
    for (const { name, waits } of this.lanes) if (waits) instance.emit(SHOT, { emitter: name, position });
  }

  private updateTo(instance: Instance, time: number): void {
    if (time <= this.time) return;
    const controls = this.controlsAt(time);
    if (controls.position !== this.given.position) instance.moveTo(controls.position);
    if (controls.sliders !== this.given.sliders) this.setParams(instance, controls.sliders);
    this.world.update(time - this.time);
    [this.time, this.given] = [time, controls];
  }
}
