import { cpu } from 'iskra';
import { loadEffect, TICKS_PER_SECOND, type EffectFile } from 'iskra/tools';
import { seed } from '../../state.js';
import { isSolid } from '../effect/floor.js';
import type { Lane } from '../effect/lanes.js';
import { Playback } from '../stage/playback.js';
import { overdrawOf } from '../stage/resolution.js';
import { solo, type Version } from '../stage/version.js';
import { camera, pose, size } from '../view/camera.js';
import { countOverdraw } from './overdraw.js';

export interface Cost {
  readonly particles: number;
  /** Of a frame: the update, and the writing of the sprites. */
  readonly milliseconds: number;
  /** Undefined for characters. */
  readonly overdraw: number | undefined;
}

/** Those just before the moment are timed. */
const FRAMES = 8;
/** A browser's clock is coarse, so the frames are played again until this much has passed. */
const TIMING_MS = 10;
/** Past so many pixels to fill, the overdraw is counted in a smaller picture. */
const MOST_FILL = 4e6;

const lineOf = (lane: Lane | undefined): Lane[] => (lane ? [...lineOf(lane.parent), lane] : []);

/**
 * One emitter, played apart from the others on the CPU, since a back end runs them all in one go. A child needs its
 * ancestors, which are simulated but not drawn.
 */
export class Probe {
  private constructor(
    private readonly name: string,
    private readonly playback: Playback,
  ) {}

  static async create({ compiled: { file, textures }, lanes }: Version, place: number): Promise<Probe> {
    const line = lineOf(lanes[place]);
    const emitters = file.emitters.flatMap((emitter, i) =>
      line.includes(lanes[i]) ? { ...emitter, name: lanes[i].name } : [],
    );
    const options = { textures: Object.fromEntries(textures), allowsMissingFields: true };
    const part = JSON.parse(JSON.stringify({ ...file, emitters })) as EffectFile;
    const { name } = lanes[place];
    const compiled = solo(await loadEffect(part, options, { yDown: false, isSolid }), new Set([name]));
    const simulation = await cpu().prepare(compiled.plan, compiled);
    return new Probe(name, new Playback(compiled, simulation, line, { isPassive: true }));
  }

  measure(time: number): Cost {
    const { world, effect } = this.playback;
    const milliseconds = this.time(time);
    this.goTo(time);
    const { particles } = world.stats.emitters.find(({ name }) => name === this.name)!;
    const isCells = effect.emitters.some(({ name, backend }) => name === this.name && backend === 'cells');
    return { particles, milliseconds, overdraw: isCells ? undefined : this.overdraw() };
  }

  dispose(): void {
    this.playback.dispose();
  }

  private goTo(time: number): void {
    this.playback.goTo(time, seed.peek(), false, () => true);
  }

  private time(end: number): number {
    const { world } = this.playback;
    const start = Math.max(0, end - FRAMES / TICKS_PER_SECOND);
    const deadline = performance.now() + TIMING_MS;
    const runs: number[] = [];
    do {
      this.goTo(start);
      world.sprites();
      const before = performance.now();
      for (let frame = 1; frame <= FRAMES; frame++) {
        this.goTo(start + frame / TICKS_PER_SECOND);
        world.sprites();
        world.cells();
      }
      runs.push(performance.now() - before);
    } while (performance.now() < deadline || runs.length < 2);
    // The first run warms the code up.
    return runs.slice(1).reduce((a, b) => a + b) / (runs.length - 1) / FRAMES;
  }

  private overdraw(): number {
    const sprites = this.playback.world.sprites();
    const { width, height } = size.peek();
    const fill = width * height * overdrawOf(sprites, height / pose.peek().height, width, height);
    return countOverdraw(sprites, camera.peek(), size.peek(), Math.min(1, Math.sqrt(MOST_FILL / fill)));
  }
}
