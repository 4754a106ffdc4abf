import { batch } from '@preact/signals';
import type { View } from 'iskra';
import { findStillMoment, parseBackground, type LoadedFile } from 'iskra/tools';
import { paramValues } from '../../state.js';
import { resolveParams } from '../effect/constants.js';
import { layFloor } from '../effect/floor.js';
import { isGroundLowered, isIn3d, reachesUnderground } from '../scene/settings.js';
import { background, dragTool, showsAll } from '../settings.js';
import { chosenRange, isPlaying, seek, snap } from '../timeline/transport.js';
import { frame, homeView, keepInFrame } from '../view/camera.js';
import { allowedSeek } from './stall.js';
import { clearRecording, source } from './recording.js';
import { ORIGIN } from '../view/vectors.js';

/** A fit plays the effect, so it waits for a slider to rest. */
const REFIT_MS = 200;

/** The latest draft's, since to fit a view to millions of children would take too long. */
let findView: (() => View) | undefined;

/** Frames the effect as the sliders have it, with the source back in its place. */
export function resetView(): void {
  const view = findView?.();
  batch(() => {
    if (view) frame(view);
    source.value = ORIGIN;
  });
}

/** What happens once for each effect that is opened, and for no edit. */
export class Opening {
  private opening: number | undefined;
  private view: View | undefined;
  private still: number | undefined;
  private fileView: string | undefined;
  private refitTimer: ReturnType<typeof setTimeout> | undefined;

  /** Says whether this revision is of another effect than the last. */
  prepare(compiled: LoadedFile, opening: number): boolean {
    findView = () =>
      compiled.findView([...resolveParams(compiled.plan.params, paramValues.peek()).values()].flat());
    this.still = compiled.file.still;
    const isNew = opening !== this.opening;
    const fileView = JSON.stringify(compiled.file.view);
    batch(() => {
      // An edit of `view` is the one edit that moves the camera: there is no other way to see it.
      if (isNew || fileView !== this.fileView) {
        frame((this.view = findView?.() as View));
        isGroundLowered.value = reachesUnderground(this.view);
      }
      layFloor(compiled.file, this.view as View);
      if (!isNew) return;
      clearRecording();
      seek(0);
      chosenRange.value = undefined;
      showsAll.value = false;
      allowedSeek.value = 0;
    });
    [this.opening, this.fileView] = [opening, fileView];
    return isNew;
  }

  /**
   * A fitted view only ever grows with a slider. Otherwise a slider that shrinks the effect would seem to do nothing.
   */
  followSliders(): void {
    clearTimeout(this.refitTimer);
    this.refitTimer = setTimeout(() => findView && !this.fileView && keepInFrame(findView()), REFIT_MS);
  }

  /** Each stage has its own first pose, and its own use for a plain drag. */
  followStage(): void {
    frame(homeView.peek());
    dragTool.value = isIn3d.peek() ? 'orbit' : 'pan';
  }

  dispose(): void {
    clearTimeout(this.refitTimer);
  }

  /** Plays; or, for a user who wants less motion, stands at the file's `still`, or at the moment that shows most. */
  begin(paint: () => HTMLCanvasElement): void {
    isPlaying.value = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (isPlaying.value) return;
    if (this.still !== undefined) return seek(this.still);
    const paintAt = (time: number): HTMLCanvasElement => (seek(snap(time)), paint());
    seek(snap(findStillMoment(paintAt, parseBackground(background.peek()))));
  }
}
