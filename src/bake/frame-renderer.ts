import type { Load } from '../loading/own-world.js';
import type { Pixels, View } from '../render/batches.js';
import type { Camera } from '../render/camera.js';
import { hasCells } from '../render/frame-cells.js';
import { isBlank, whyBlank } from './blank.js';
import { samplesOf } from './blur/samples.js';
import type { BakeJob } from './job.js';
import { dissolvePixels } from './loop/dissolve.js';
import { Painter } from './painter.js';
import type { Settings } from './settings.js';
import { type Shot, Timeline } from './timeline.js';

/**
 * A seek and a run of updates round differently. So every frame is reached in one way only: a seek to the start of
 * its block, and updates from there. Its bytes then do not depend on the worker or on the order of frames.
 */
export const BLOCK = 8;

/** Renders any frame of a bake job on demand. Frames in order are the cheapest. */
export class FrameRenderer {
  readonly settings: Settings;
  readonly view: View;
  readonly camera: Camera;
  private frame = -1;
  private pixels: Pixels | undefined;
  private spare: Pixels | undefined;

  static async open(job: BakeJob, load: Load): Promise<FrameRenderer> {
    const timeline = await Timeline.open(job, load);
    return new FrameRenderer(job, timeline, await Painter.open(timeline.effect, job.settings, job.camera));
  }

  private constructor(
    job: BakeJob,
    private readonly timeline: Timeline,
    private readonly painter: Painter,
  ) {
    this.settings = job.settings;
    this.view = job.view;
    this.camera = job.camera;
  }

  get hasCells(): boolean {
    return hasCells(this.timeline.effect);
  }

  /** The frame's very moment, with no blur. The result is valid until the next call. */
  shot(frame: number): Shot {
    const { timeline } = this;
    const { fps } = this.settings;
    const blockStart = frame - (frame % BLOCK);
    if (this.frame < blockStart || this.frame > frame) timeline.seek((this.frame = blockStart) / fps);
    while (this.frame < frame) timeline.advance(++this.frame / fps, 1 / fps);
    timeline.forgetCrossFade();
    return timeline.shot();
  }

  /** With straight alpha. The result is valid until the next call. */
  picture(frame: number): Pixels {
    if (this.settings.shutter) return (this.pixels = this.blurred(frame));
    const { scene, next } = this.shot(frame);
    const pixels = (this.pixels = this.painter.paint(scene, this.pixels));
    if (next) dissolvePixels(pixels, (this.spare = this.painter.paint(next.scene, this.spare)), next.share);
    return pixels;
  }

  /** The only frame of a job that `stillAt` has set up. If it is blank, `note` is told why. */
  async still(note: (text: string) => void): Promise<Pixels> {
    const { timeline, painter, settings } = this;
    const pixels = this.picture(0);
    if (!isBlank(pixels, settings.background)) return pixels;
    const blank = await whyBlank(timeline, painter, { isStill: true, isExact: true, pace: async () => {} });
    if (blank)
      note(
        `${blank.isAlive ? 'nothing shows' : 'no particle is alive'} at ${settings.start} s: ${blank.reason}`,
      );
    return pixels;
  }

  dispose(): void {
    this.timeline.dispose();
  }

  /** Its steps depend on its motion, so each such frame begins with a seek of its own. */
  private blurred(frame: number): Pixels {
    const { timeline, painter } = this;
    const times = samplesOf(frame / this.settings.fps, timeline, painter);
    this.frame = -1;
    timeline.seek(times[0]);
    for (const time of times) {
      timeline.advance(time);
      const { scene, next } = timeline.shot();
      painter.expose(scene, (1 - (next?.share ?? 0)) / times.length);
      if (next) painter.expose(next.scene, next.share / times.length);
    }
    return painter.develop(this.pixels);
  }
}
