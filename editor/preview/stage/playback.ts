import type { Effect, Instance } from 'iskra';
import type { Camera } from 'iskra/raster';
import {
  CULLING,
  PointerParams,
  World,
  type LoadedFile,
  type PointerPlace,
  type Simulation,
} from 'iskra/tools';
import { asValue, type ParamNumbers } from '../effect/constants.js';
import { memoryOf, type Lane } from '../effect/lanes.js';
import type { Point } from '../view/vectors.js';
import { forgetPath, noteMove, path, SHOT, shots, source, type Cue } from './recording.js';

/** Seconds. Past this a seek, whose cost does not grow with the time, beats playing on. */
const LONGEST_UPDATE = 1;

/** One instance of one revision of the effect, which can be moved to any time. */
export class Playback {
  readonly world: World;
  readonly effect: Effect;
  private instance: Instance | undefined;
  private pointer: PointerParams | undefined;
  private seed = 0;
  private params: ParamNumbers = new Map();
  private time = 0;
  private position: Point = source.peek();
  private shots = shots.peek();

  constructor(
    private readonly compiled: LoadedFile,
    simulation: Simulation,
    private readonly lanes: readonly Lane[],
  ) {
    this.world = new World({ prepare: async () => simulation }, {}, async () => compiled, CULLING);
    this.effect = this.world.adopt(compiled, simulation);
  }

  get count(): number {
    return this.instance?.count ?? 0;
  }

  /**
   * While playing, a change of a param or the position affects only what follows, as in a game. While paused, the
   * effect is simulated again as if the change had always been there. If that takes a seek and `maySeek` refuses,
   * nothing changes.
   */
  goTo(time: number, seed: number, params: ParamNumbers, isRunning: boolean, maySeek: () => boolean): void {
    const position = source.peek();
    const dt = time - this.time;
    if (isRunning && dt === 0 && this.instance && seed === this.seed && this.shots === shots.peek()) return;
    const [hasMoved, hasNewParams] = [position !== this.position, params !== this.params];
    const playsOn = dt > 0 && dt <= LONGEST_UPDATE;
    const standsStill = dt === 0 && !hasMoved && !hasNewParams;
    const isFresh = !this.instance || seed !== this.seed;
    const seeks = isFresh || this.shots !== shots.peek() || !(playsOn || standsStill);
    if (seeks && !maySeek()) return;

    if (hasMoved && playsOn) noteMove({ time: this.time, position: this.position }, { time, position });
    else if (hasMoved || time < (path.at(-1)?.time ?? 0)) forgetPath();

    if (isFresh) {
      this.instance?.dispose();
      // The prewarm is added to each seek. A spawn would play it once more, only to have it thrown away.
      this.instance = this.world.spawn(this.effect, { seed, prewarm: 0 });
    }
    const instance = this.instance as Instance;
    if (isFresh || hasNewParams) this.setParams(instance, params);

    if (seeks) this.replay(instance, time);
    else this.play(instance, time, (cue) => cue.time > this.time);
    [this.seed, this.params, this.position, this.shots] = [seed, params, position, shots.peek()];
  }

  /** Lends the pointer to the params that ask for it. Without it they are as the sliders have them. */
  point(camera: Camera, place: PointerPlace | undefined): void {
    this.pointer?.feed(camera, place);
  }

  dispose(): void {
    this.world.dispose();
  }

  /** The sliders may already be those of a revision that is still being built. */
  private setParams(instance: Instance, params: ParamNumbers): void {
    const values = [...this.effect.plan.params].map(([name, { default: fallback }]) => {
      const numbers = params.get(name);
      return [name, asValue(numbers?.length === fallback.length ? numbers : fallback)] as const;
    });
    for (const [name, value] of values) instance.set(name, value);
    this.pointer = new PointerParams(instance, Object.fromEntries(values));
  }

  private replay(instance: Instance, time: number): void {
    const horizon = time - memoryOf(this.lanes);
    const cues = [...path, ...shots.peek()].filter((cue) => cue.time >= horizon);
    const start = cues.reduce((earliest, cue) => Math.min(earliest, cue.time), time);
    instance.teleport((path.findLast((cue) => cue.time <= start) ?? path[0])?.position ?? source.peek());
    this.time = start;
    instance.seek((this.compiled.file.prewarm ?? 0) + start);
    this.play(instance, time, (cue) => cue.time >= start);
  }

  private play(instance: Instance, time: number, isAhead: (cue: Cue) => boolean): void {
    const isDue = (cue: Cue): boolean => isAhead(cue) && cue.time <= time;
    const dueShots = shots.peek().filter(isDue);
    for (const cue of [...path.filter(isDue), ...dueShots].sort((a, b) => a.time - b.time)) {
      const isShot = dueShots.includes(cue);
      if (!isShot) instance.moveTo(cue.position);
      this.updateTo(cue.time);
      if (isShot) this.shoot(instance, cue.position);
    }
    this.updateTo(time);
  }

  private shoot(instance: Instance, position: Point): void {
    for (const { name, waits } of this.lanes) if (waits) instance.emit(SHOT, { emitter: name, position });
  }

  private updateTo(time: number): void {
    if (time > this.time) this.world.update(time - this.time);
    this.time = time;
  }
}
