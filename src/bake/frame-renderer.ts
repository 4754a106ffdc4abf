import { hasCells } from '../render/raster/frame-effect.js';
import type { Pixels, View } from '../render/batches.js';
import { dissolvePixels, dissolveShare } from './loop/dissolve.js';
import { inDrawingOrder, Painter, type Scene } from './painter.js';
import type { BakeJob } from './job.js';
import { FramePlayer } from './frame-player.js';
import type { Settings } from './settings.js';
import type { Load } from '../loading/own-world.js';
import type { Part } from './parts.js';

/**
 * A seek and a run of updates round differently. So every frame is reached in one way only: a seek to the start of
 * its block, and updates from there. Its bytes then do not depend on the worker or on the order of frames.
 */
export const BLOCK = 8;

/** One frame: a scene and, at the end of some loops, a second scene to cross-fade into. */
export interface Shot {
  readonly scene: Scene;
  readonly next?: { readonly scene: Scene; readonly share: number };
}

/** Renders any frame of a bake job on demand. Frames in order are the cheapest. */
export class FrameRenderer {
  private frame = -1;
  private pixels: Pixels | undefined;
  private spare: Pixels | undefined;

  static async open(job: BakeJob, load: Load): Promise<FrameRenderer> {
    const { settings, textures, main, standing } = job;
    const open = async (part: Part) => new FramePlayer(await load(part.file, { textures }), part, settings);
    const players = await Promise.all((standing ? [main, standing] : [main]).map(open));
    const incoming = standing && (await open(standing));
    return new FrameRenderer(settings, players, incoming, await Painter.open(players[0].effect, settings));
  }

  private constructor(
    readonly settings: Settings,
    private readonly players: readonly FramePlayer[],
    /** The part that a loop cannot repeat, one period earlier, to cross-fade into. */
    private readonly incoming: FramePlayer | undefined,
    private readonly painter: Painter,
  ) {}

  get view(): View {
    return this.players[0].effect.view;
  }

  get hasCells(): boolean {
    return hasCells(this.players[0].effect);
  }

  /** The result is valid until the next call. */
  shot(frame: number): Shot {
    const { players, incoming, settings } = this;
    this.advanceTo(frame);
    const scene = this.sceneOf(players);
    const share = dissolveShare(frame / settings.frameCount);
    if (!incoming || share === 0) return { scene };
    incoming.seek(frame / settings.fps - settings.duration);
    return { scene, next: { scene: this.sceneOf([players[0], incoming]), share } };
  }

  /** With straight alpha. The result is valid until the next call. */
  picture(frame: number): Pixels {
    const { scene, next } = this.shot(frame);
    const pixels = (this.pixels = this.painter.paint(scene, this.pixels));
    if (next) dissolvePixels(pixels, (this.spare = this.painter.paint(next.scene, this.spare)), next.share);
    return pixels;
  }

  dispose(): void {
    for (const player of [...this.players, this.incoming]) player?.effect.world.dispose();
  }

  private advanceTo(frame: number): void {
    const { players } = this;
    const { fps } = this.settings;
    const blockStart = frame - (frame % BLOCK);
    if (this.frame < blockStart || this.frame > frame) {
      for (const player of players) player.seek(blockStart / fps);
      this.frame = blockStart;
    }
    for (; this.frame < frame; this.frame++) for (const player of players) player.update(1 / fps);
  }

  private sceneOf(players: readonly FramePlayer[]): Scene {
    const merged = <Batch extends { emitter: string }>(
      batchesOf: (player: FramePlayer) => readonly Batch[],
    ) => inDrawingOrder(players[0].effect, players.flatMap(batchesOf));
    return {
      yDown: false,
      sprites: () => merged((player) => player.sprites()),
      cells: () => merged((player) => player.cells()),
    };
  }
}
