// Turns the dialog's settings and the preview's state into a job.
import type { BakeOptions } from 'iskra/bake';
import { CELL_ASPECT, heightShown } from 'iskra/tools';
import { stemOf } from '../files/names.js';
import { openFile } from '../files/open-file.js';
import { isOnGrid, lanes } from '../preview/effect/facts.js';
import { memoryOf } from '../preview/effect/lanes.js';
import { revision } from '../preview/effect/load.js';
import { rideExpressions } from '../preview/ride/ride.js';
import { isIn3d } from '../preview/scene/settings.js';
import { source } from '../preview/stage/recording.js';
import { chosenView, pose, size } from '../preview/view/camera.js';
import { basisOf, cameraOf, eyeOf, FIELD_OF_VIEW, isTurned } from '../preview/view/pose.js';
import { sum } from '../preview/view/vectors.js';
import { seed } from '../state.js';
import type { BakeWorker } from './bake-worker.js';
import { BACKGROUNDS, type ExportSettings, kind, movedParams, rateOf, settings } from './export-settings.js';
import type { Job } from './jobs.js';
import { emitsOf, presentShots, vectorText, withAims } from './shots.js';

type Triple = [number, number, number];

function framingOf({ framing, width, height }: ExportSettings): Partial<BakeOptions> {
  if (framing === 'effect') return {};
  const present = pose.peek();
  const { target } = present;
  if (isIn3d.peek()) {
    const camera = { position: eyeOf(present) as Triple, target: target as Triple, fov: FIELD_OF_VIEW };
    return framing === 'fit' ? { camera, fit: true } : { camera };
  }
  const position = sum(target, basisOf(present)[2]) as Triple;
  const camera = isTurned(present) ? { position, target: target as Triple, orthographic: true } : undefined;
  if (framing === 'fit') return { camera, fit: true };
  const view = chosenView.peek();
  const aspect = ((isOnGrid.peek() ? CELL_ASPECT : 1) * width) / height;
  return { camera, view: { center: view.center, height: heightShown(view, aspect) } };
}

/** The last effect that loaded, with the preview's seed, params and shots. */
export function presentJob(): Job {
  const chosen = settings.peek()[kind.peek()];
  const { width, height, loop, shutter, pixelRatio, trim, maxSize, framing } = chosen;
  const { file, textures } = revision.peek()!.compiled;
  const shots = presentShots();
  const isDragged = framing === 'preview' && source.peek().some((x) => x !== 0);
  // A path that is typed takes the place of the whole ride.
  const ridden = chosen.position.trim() ? undefined : rideExpressions.peek();
  const ways = [isDragged && vectorText(source.peek()), ridden?.position].filter(Boolean);
  return {
    effect: withAims(file, shots),
    stem: stemOf(openFile.peek().name),
    options: {
      ...{ width, height, loop, shutter, pixelRatio },
      ...framingOf(chosen),
      ...(kind.peek() === 'sheet' && { trim, maxSize }),
      start: loop ? 0 : chosen.start,
      duration: kind.peek() === 'png' ? Number.MIN_VALUE : chosen.duration,
      fps: rateOf(chosen.rate),
      background: BACKGROUNDS[chosen.background],
      position: chosen.position.trim() || ways.join(' + ') || undefined,
      rotation: chosen.rotation.trim() || ridden?.rotation,
      emit: emitsOf(shots),
      seed: seed.peek(),
      params: movedParams(),
      // All of them, so that the worker reads and fetches nothing.
      textures: Object.fromEntries(textures),
    },
  };
}

export const withOptions = (job: Job, options: Partial<BakeOptions>): Job => ({
  ...job,
  options: { ...job.options, ...options },
});

/** The same picture, with no side over `most` pixels. */
export function shrunk(job: Job, most: number): Job {
  const { width = 1, height = 1, pixelRatio = 1 } = job.options;
  const scale = Math.min(1, most / Math.max(width, height));
  return withOptions(job, {
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
    pixelRatio: pixelRatio * scale,
  });
}

export const hasPixelSizes = (): boolean =>
  JSON.stringify(revision.value?.compiled.file ?? {}).includes('"sizeUnit":"pixels"');

const MEASURED_SIDE = 360;

/** Unless the user has given a ratio, sizes in pixels keep the proportion to a unit that they have in the preview. */
export async function withPixelRatio(job: Job, worker: BakeWorker): Promise<Job> {
  if (job.options.pixelRatio !== undefined || !hasPixelSizes()) return job;
  // In perspective, at the target's depth.
  const { projection } = cameraOf(pose.peek(), size.peek(), isOnGrid.peek());
  const inPreview = (projection[0] * size.peek().width) / 2;
  // A fit leaves room for the sprites, so it needs a first guess at their size.
  const guess = Math.min(job.options.height! / size.peek().height, 1000);
  const small = shrunk(withOptions(job, { pixelRatio: guess }), MEASURED_SIDE);
  const inExport = ((await worker.bake('scale', small)) * job.options.width!) / small.options.width!;
  return withOptions(job, { pixelRatio: Number(Math.min(inExport / inPreview, 1000).toPrecision(3)) });
}

const SEARCH = { side: 96, frames: 100, longest: 30 };

/** Looks from the first birth until every emitter has begun, and its particles have lived. */
export function findFullest(job: Job, worker: BakeWorker): Promise<number | undefined> {
  const shots = presentShots().map(({ time }) => time);
  const scheduled = lanes.peek().filter(({ waits, parent }) => !waits && !parent);
  const births = [...shots, ...scheduled.map(({ first }) => Math.max(0, first))];
  const start = births.length > 0 ? Math.min(...births) : 0;
  const span = Math.max(start, ...births) - start + Math.min(memoryOf(lanes.peek()), SEARCH.longest);
  const duration = Math.min(Math.max(span, 0.1), 100 * SEARCH.frames);
  const search = { start, duration, fps: Math.min(SEARCH.frames / duration, 1000), loop: false, shutter: 0 };
  return worker.bake(
    'fullest',
    withOptions(shrunk(job, SEARCH.side), { ...search, background: [0, 0, 0, 0] }),
  );
}
