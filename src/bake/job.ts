import type { EffectFile } from '../compiler/schema/effect.js';
import { checkMemory, type Playing } from '../loading/memory-limit.js';
import type { Load } from '../loading/own-world.js';
import { wordsOf } from '../plan/params.js';
import type { Pixels, View } from '../render/batches.js';
import type { Camera } from '../render/camera.js';
import { frameCells, hasCells } from '../render/frame-cells.js';
import { withParams } from '../runtime/arguments.js';
import type { Effect, LoadedEffect } from '../runtime/effect.js';
import { TERMINAL_HEIGHT } from '../terminal/draw-sprites.js';
import { EmptyBakeError, whyBlank } from './blank.js';
import { Path } from './choreography/path.js';
import { type Firing, withEmits } from './emits.js';
import { fitRig } from './framing/fit.js';
import { cameraRig, flatRig, type Rig } from './framing/rig.js';
import { isSteady } from './loop/modes.js';
import { planLoop } from './loop/plan.js';
import { findSources } from './loop/sources.js';
import { pacer } from './pacer.js';
import { type Canvas, Painter } from './painter.js';
import type { Parts } from './parts.js';
import type { ClipOptions, Settings } from './settings.js';
import { type Playable, Timeline } from './timeline.js';

/** Everything needed to render any frame. It is plain data, so it can be sent to a worker, which then reads no file. */
export interface BakeJob extends Playable {
  /** What a cast shows. */
  readonly view: View;
  /** What pictures show. */
  readonly camera: Camera;
}

interface JobOptions {
  load: Load;
  note(text: string): void;
  signal?: AbortSignal;
  /** One picture. It may be blank. */
  isStill?: boolean;
}

/** How much of the effect a bake plays. */
export const playingOf = ({ params, start, duration }: Settings): Playing => ({
  params,
  seconds: start + duration,
});

/** One picture, as the only frame of a clip. The rate matters to the shutter alone. */
export const stillAt = (
  time: number,
  fps = 30,
): Pick<ClipOptions, 'start' | 'fps' | 'duration' | 'loop' | 'frames'> => ({
  start: time,
  fps,
  duration: Number.MIN_VALUE,
  loop: false,
  frames: undefined,
});

async function withEffect<Result>(
  loading: Promise<Effect>,
  use: (effect: Effect) => Result,
): Promise<Awaited<Result>> {
  const effect = await loading;
  try {
    return await use(effect);
  } finally {
    effect.world.dispose();
  }
}

/** A loop keeps time by the instance's clock, prewarm or not. If it is steady, it keeps only the births that recur. */
async function firingOf(
  file: EffectFile,
  settings: Settings,
  load: (file: EffectFile) => Promise<Effect>,
): Promise<Firing> {
  const { loop, duration } = settings;
  if (!loop) return { origin: file.prewarm ?? 0 };
  const steady = await withEffect(load(file), (effect) =>
    isSteady(findSources(file, effect, settings), duration),
  );
  return { origin: 0, every: steady ? duration : undefined };
}

/** The file with its emits, and with its view fixed, since all parts of a loop must share that. */
async function fileOf(
  compiled: LoadedEffect<EffectFile>,
  settings: Settings,
  load: (file: EffectFile) => Promise<Effect>,
): Promise<EffectFile & { view: View }> {
  const { plan } = compiled;
  const { emit, params } = settings;
  checkMemory(compiled, playingOf(settings));
  const file = emit?.length
    ? withEmits(compiled.file, plan, emit, await firingOf(compiled.file, settings, load))
    : compiled.file;
  const { choreography, start, frameCount, fps } = settings;
  const path = choreography && new Path(plan, choreography, params, start, start + (frameCount - 1) / fps);
  path?.checkMemory();
  const viewOf = (viewWith: (values: Settings['params']) => View): View =>
    settings.view ?? (path && !file.view ? path.view(viewWith) : viewWith(params));
  const { center, height, width } = emit?.length
    ? await withEffect(load(file), (effect) => {
        checkMemory({ plan: effect.plan }, playingOf(settings));
        return viewOf((values) => effect.viewWith(values));
      })
    : viewOf((values) => compiled.findView(withParams(plan.params, wordsOf(plan.params, 'default'), values)));
  return { ...file, view: { center: [...center], height, width } };
}

/** For a cast, a picture of its proportions, in which sizes in pixels are as a terminal takes them. */
function canvasOf(settings: Settings): Canvas {
  if (!settings.inCharacters) return settings;
  const aspect = settings.width / (2 * settings.height);
  const height = Math.ceil(TERMINAL_HEIGHT / Math.max(1, aspect / 4));
  const width = Math.max(1, Math.round(height * aspect));
  return { width, height, background: [0, 0, 0, 0], pixelRatio: height / TERMINAL_HEIGHT };
}

/** Fits the view if that is asked for, and refuses a bake that is empty. Both go by the whole, so that its parts agree. */
async function frame(
  playable: Playable,
  given: View,
  withCells: boolean,
  { load, signal, isStill }: JobOptions,
  whole?: Effect,
): Promise<Pick<BakeJob, 'view' | 'camera'>> {
  const { settings } = playable;
  const canvas = canvasOf(settings);
  const { width, height } = canvas;
  const framingOf = ({ view, camera }: Rig) => ({
    view: view ?? given,
    camera: view && withCells ? frameCells(view, width, height) : camera,
  });
  let rig = settings.camera
    ? cameraRig(settings.camera, given, width / height)
    : flatRig(given, width / height, withCells);
  if (isStill && !settings.fit) return framingOf(rig);

  const timeline = await Timeline.open(playable, load);
  try {
    const pace = pacer(0, { signal });
    const openPainter = () => Painter.open(timeline.effect, canvas, framingOf(rig).camera);
    if (settings.fit) rig = await fitRig(rig, timeline, await openPainter(), pace);
    // A cast shows cells at their own size, whatever the view's.
    const isExact = !(settings.inCharacters && withCells);
    const blank =
      !isStill &&
      (await whyBlank(timeline, await openPainter(), { effect: whole, isStill: false, isExact, pace }));
    if (blank) throw new EmptyBakeError(`every frame would be empty: ${blank.reason}`);
    return framingOf(rig);
  } finally {
    timeline.dispose();
  }
}

export async function createBakeJob(
  compiled: LoadedEffect<EffectFile>,
  settings: Settings,
  options: JobOptions,
): Promise<BakeJob> {
  const textures: Record<string, Pixels> = Object.fromEntries(compiled.textures);
  const load = (part: EffectFile) => options.load(part, { textures });
  const file = await fileOf(compiled, settings, load);
  const jobOf = async (parts: Parts, whole?: Effect): Promise<BakeJob> => {
    const playable = { settings, textures, ...parts };
    return { ...playable, ...(await frame(playable, file.view, hasCells(compiled), options, whole)) };
  };
  if (!settings.loop) return jobOf({ main: { file, ages: [(file.prewarm ?? 0) + settings.start] } });
  return withEffect(load(file), async (effect) =>
    jobOf(await planLoop(file, effect, settings, { load, note: options.note }), effect),
  );
}
