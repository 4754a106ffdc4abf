import type { Load } from '../loading/own-world.js';
import type { Pixels } from '../render/batches.js';
import type { Effect } from '../runtime/effect.js';
import { FramePlayer } from './frame-player.js';
import { dissolveShare } from './loop/dissolve.js';
import { inDrawingOrder, type Scene } from './painter.js';
import type { Part, Parts } from './parts.js';
import type { Settings } from './settings.js';

export interface Playable extends Parts {
  readonly settings: Settings;
  readonly textures: Readonly<Record<string, Pixels>>;
}

/** One moment: a scene and, at the end of some loops, a second scene to cross-fade into. */
export interface Shot {
  readonly scene: Scene;
  readonly next?: { readonly scene: Scene; readonly share: number };
}

export const scenesOf = ({ scene, next }: Shot): Scene[] => (next ? [scene, next.scene] : [scene]);

/** The seconds for which the shutter is open. */
export const exposureOf = ({ shutter = 0, fps }: Settings): number => shutter / 360 / fps;

/** The shares of an exposure, from its middle, at which it is looked at before it is drawn. */
export const LOOKS = [-0.5, -0.25, 0, 0.25, 0.5];

/** A part's player, and the time that it is at. */
class Playhead {
  private time = NaN;

  constructor(
    readonly player: FramePlayer,
    private readonly part: Part,
  ) {}

  /** The next move is a seek. */
  forget(): void {
    this.time = NaN;
  }

  moveTo(time: number, dt = time - this.time): void {
    // Only a seek starts an instance that had not begun.
    const begins = this.part.ages.some((age) => age + this.time < 0 && age + time >= -1e-5);
    if (!(time >= this.time) || begins) this.player.seek(time);
    else if (dt > 0) this.player.update(dt);
    this.time = time;
  }
}

/** Plays all parts of a bake job. Time counts from frame 0, and an open shutter reaches back before that. */
export class Timeline {
  private time = 0;

  static async open(job: Playable, load: Load): Promise<Timeline> {
    const { settings, textures, main, standing } = job;
    const open = async (part: Part) =>
      new Playhead(new FramePlayer(await load(part.file, { textures }), part, settings), part);
    const heads = await Promise.all((standing ? [main, standing] : [main]).map(open));
    return new Timeline(settings, heads, standing && (await open(standing)));
  }

  private constructor(
    readonly settings: Settings,
    private readonly heads: readonly Playhead[],
    /** The part that a loop cannot repeat, one period earlier, to cross-fade into. */
    private readonly incoming: Playhead | undefined,
  ) {}

  get effect(): Effect {
    return this.heads[0].player.effect;
  }

  /** Nothing is alive, and nothing is to come. */
  get isOver(): boolean {
    return (
      !this.settings.loop && this.time >= 0 && this.effect.instances.every(({ isFinished }) => isFinished)
    );
  }

  /** The times of the whole bake that stand for what it shows, in order. */
  *moments(): Generator<number> {
    const { fps, frameCount } = this.settings;
    const exposure = exposureOf(this.settings);
    const looks = exposure ? LOOKS : [0];
    for (let frame = 0, last = -Infinity; frame < frameCount; frame++)
      for (const share of looks) yield (last = Math.max(last, frame / fps + share * exposure));
  }

  /** What follows does not depend on where it has been. */
  seek(time: number): void {
    for (const head of [...this.heads, this.incoming]) head?.forget();
    this.advance(time);
  }

  /** Plays on, if `time` lies ahead. `dt` is the way there, where the caller knows it more exactly. */
  advance(time: number, dt?: number): void {
    const { loop, duration } = this.settings;
    // Before a loop's start lies its end.
    this.time = loop && time < 0 ? time + duration : time;
    for (const head of this.heads) head.moveTo(this.time, dt);
  }

  /** The result is valid until the next move. */
  shot(): Shot {
    const { heads, incoming, time } = this;
    const { duration } = this.settings;
    const scene = this.sceneOf(heads);
    const share = dissolveShare(time / duration);
    if (!incoming || share < 1e-9) return { scene };
    incoming.moveTo(time - duration);
    return { scene, next: { scene: this.sceneOf([heads[0], incoming]), share } };
  }

  /** The cross-fade is not played for a moment that is passed over, so a frame must not rely on where it was. */
  forgetCrossFade(): void {
    this.incoming?.forget();
  }

  dispose(): void {
    for (const head of [...this.heads, this.incoming]) head?.player.effect.world.dispose();
  }

  private sceneOf(heads: readonly Playhead[]): Scene {
    const merged = <Batch extends { emitter: string }>(batchesOf: (head: Playhead) => readonly Batch[]) =>
      inDrawingOrder(this.effect, heads.flatMap(batchesOf));
    return {
      yDown: false,
      sprites: () => merged(({ player }) => player.sprites()),
      cells: () => merged(({ player }) => player.cells()),
    };
  }
}
