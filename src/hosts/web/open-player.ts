import { loadEffect } from '../../loading/load.js';
import { unknownName } from '../../messages/wording.js';
import { frameView } from '../../render/camera.js';
import { toAllParamWords } from '../../runtime/arguments.js';
import type { Backend } from '../../runtime/backend.js';
import { World, type EffectSource } from '../../runtime/world.js';
import { parseBackground } from './background.js';
import type { PlayOptions } from './options.js';
import { BACKENDS, choosePainter } from './painters/choose.js';
import type { Painter } from './painters/painter.js';
import { Player, type Framer } from './player.js';
import { CULLING } from '../../runtime/culling/index.js';

/** The last player of each canvas, once any `play` under way has settled. */
const occupants = new WeakMap<HTMLCanvasElement, Promise<Player | undefined>>();

/** For a canvas of our own. `discarded` frees its context at once, even in the middle of the load. */
export async function playUntil(
  discarded: AbortSignal | undefined,
  canvas: HTMLCanvasElement,
  source: EffectSource,
  options: PlayOptions,
): Promise<Player> {
  if (typeof canvas?.getContext !== 'function' || !canvas.style)
    throw new TypeError('play takes a <canvas> element first');
  const { backend, seed = 0 } = options;
  if (backend !== undefined && !BACKENDS.includes(backend))
    throw new RangeError(unknownName('back end', String(backend), BACKENDS));
  if (!Number.isFinite(seed)) throw new RangeError(`seed must be a finite number, but is ${String(seed)}`);
  parseBackground(options.background);

  const former = occupants.get(canvas);
  const player = open(canvas, source, options, former, discarded);
  occupants.set(
    canvas,
    player.catch(() => former),
  );
  return player;
}

/** Loads an effect and starts it on a canvas, in place of the `former` player. */
async function open(
  canvas: HTMLCanvasElement,
  source: EffectSource,
  options: PlayOptions,
  former: Promise<Player | undefined> | undefined,
  discarded: AbortSignal | undefined,
): Promise<Player> {
  const { seed = 0, params, isSolid } = options;
  let painter: Painter | undefined;
  let player: Player | undefined;

  // A canvas keeps its first kind of context for good, so it is claimed only once the effect has proved sound.
  const backend: Backend = {
    async prepare(plan, ...rest) {
      if (!painter) {
        toAllParamWords(plan.params, params);
        (await former)?.dispose();
        former = undefined;
        painter = await choosePainter(canvas, options.backend, discarded);
      }
      return painter.backend.prepare(plan, ...rest);
    },
  };
  // Not `createWorld`: its entry would bring the CPU back end into the first download.
  const world = new World(backend, { isSolid }, loadEffect, CULLING);
  try {
    const effect = await world.load(source, options);
    const frame: Framer = effect.plan.features.includes('cells')
      ? (await import('../../render/frame-cells.js')).frameCells
      : (view, width, height) => frameView(view, width / height);
    const feed =
      Object.values(effect.params).some((param) => param.pointer || param.viewSize) &&
      (await import('./fed-params.js'));
    const instance = world.spawn(effect, { seed, params });
    discarded?.throwIfAborted();
    player = new Player(canvas, painter as Painter, instance, options, frame);
    if (feed) player.feed = feed.feedParams(canvas, player, options);
    player.start();
    return player;
  } catch (error) {
    world.dispose();
    (player ?? painter)?.dispose();
    throw error;
  }
}
