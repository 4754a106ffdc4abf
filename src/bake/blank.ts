// Finds out whether a bake shows anything, and if not, why.
import { quote } from '../messages/wording.js';
import type { Pixels } from '../render/batches.js';
import { type Background, Raster } from '../render/raster/raster.js';
import type { Effect } from '../runtime/effect.js';
import { worldOf } from '../runtime/world.js';
import { applyChoreography } from './choreography/apply.js';
import { mayShow } from './framing/vertices.js';
import type { Painter, Scene } from './painter.js';
import type { Settings } from './settings.js';
import { scenesOf, type Timeline } from './timeline.js';

/** No frame of the whole bake would show anything. */
export class EmptyBakeError extends RangeError {}

const seconds = (time: number): string => `${Number(time.toPrecision(6))} s`;
const hasSprites = (scene: Scene): boolean =>
  [...scene.sprites(), ...scene.cells()].some(({ count }) => count);

export function isBlank({ data }: Pixels, background: Background): boolean {
  const bare = new Raster(1, 1);
  bare.clear(background);
  const pixel = bare.toPixels().data;
  for (let i = 0; i < data.length; i++) if (data[i] !== pixel[i & 3]) return false;
  return true;
}

/** The emitters that no schedule and no parent gives births. */
function waitingOf({ plan }: Effect): string[] {
  return plan.members.flatMap(
    ({ name, emitter, cells }: { name: string; emitter?: number; cells?: unknown }) => {
      if (cells) return [];
      const { schedule, subEmitter } = plan.emitters[emitter as number];
      return subEmitter || schedule.rate || schedule.perDistance || schedule.bursts.length ? [] : name;
    },
  );
}

function howToFire(effect: Effect): string {
  const [name] = waitingOf(effect);
  const other = name === undefined || name === effect.plan.members[0].name ? '' : `NAME:`;
  return `fire it with --emit ${other}100, or at times with --emit ${other}100@0,0.5 (in a program, the option "emit")`;
}

/** Why nothing is alive in any frame. */
async function whyNoneIsAlive(effect: Effect, settings: Settings, isStill: boolean): Promise<string> {
  const { seed, params, start, fps, frameCount, loop, duration } = settings;
  if (effect.plan.members.length === 0) return 'the effect has no emitters';
  const instance = worldOf(effect).spawn(effect, { seed, params });
  applyChoreography(instance, settings.choreography);
  const bornBy = async (time: number): Promise<number> => {
    instance.seek(time);
    return (await instance.read()).emitters.reduce((sum, { born }) => sum + born, 0);
  };
  const end = loop ? duration : start + (frameCount - 1) / fps;
  const [before, atEnd] = [await bornBy(start), await bornBy(end)];
  const [isOver, alive] = [instance.isFinished, instance.count];
  instance.dispose();

  const [waiting] = waitingOf(effect);
  const flag = isStill ? '--time' : '--start';
  if (atEnd === 0) {
    const firstEmit = (settings.emit ?? []).reduce((first, { time = 0 }) => Math.min(first, time), Infinity);
    if (firstEmit > end && firstEmit < Infinity)
      return `nothing is born by ${seconds(end)}, and the first emit comes at ${seconds(firstEmit)}`;
    if (waiting !== undefined)
      return `nothing is born, since ${quote(waiting)} waits for emit; ${howToFire(effect)}`;
    if (effect.plan.emitters.some(({ schedule, subEmitter }) => schedule.perDistance && !subEmitter))
      return `nothing is born while the source stands still; move it with --position, or ${howToFire(effect)}`;
    const wait = `nothing is born by ${seconds(end)}; try a later ${flag} or other params`;
    const [first] = effect.plan.members;
    const schedule = first.cells ? undefined : effect.plan.emitters[first.emitter].schedule;
    // Such a schedule may well refuse an emit.
    return schedule?.delay || schedule?.duration ? wait : `${wait}, or ${howToFire(effect)}`;
  }
  if (alive > 0) return 'the particles that are alive are not drawn';
  if (before === atEnd && start > 0)
    return isOver
      ? `the effect is over by then; give an earlier ${flag} than ${seconds(start)}`
      : `all that was born is over by ${seconds(start)}; give another ${flag}`;
  return 'its particles are not drawn, or live only between two frames; try a higher --fps';
}

interface Search {
  /** The effect as it was written, where the timeline plays the parts of a loop. */
  effect?: Effect;
  isStill: boolean;
  /** If false, the painter only stands in for what draws, so all that is alive counts as shown. */
  isExact: boolean;
  pace(): Promise<void>;
}

/** Plays the whole bake until something shows, which is mostly at once. If nothing does, it gives the reason. */
export async function whyBlank(
  timeline: Timeline,
  painter: Painter,
  { effect = timeline.effect, isStill, isExact, pace }: Search,
): Promise<{ isAlive: boolean; reason: string } | undefined> {
  const { settings } = timeline;
  const roots = effect.plan.members.filter(
    (member) => member.cells || !effect.plan.emitters[member.emitter].subEmitter,
  );
  const onlyWaits = waitingOf(effect).length === roots.length;
  let picture: Pixels | undefined;
  let [isAlive, isDrawn, isInView] = [false, false, false];
  const shows = (scene: Scene): boolean =>
    !isBlank((picture = painter.paint(scene, picture)), painter.canvas.background);

  for (const time of onlyWaits ? [] : timeline.moments()) {
    timeline.advance(time);
    for (const scene of scenesOf(timeline.shot()).filter(hasSprites)) {
      // Looking at vertices takes kernels of its own, which most bakes can do without.
      if (!isExact || (!isAlive && shows(scene))) return undefined;
      let mayBeSeen = false;
      painter.visit(scene, (clip) => {
        isDrawn = true;
        mayBeSeen ||= mayShow(clip);
      });
      if (isAlive && mayBeSeen && shows(scene)) return undefined;
      isAlive = true;
      isInView ||= mayBeSeen;
    }
    if (timeline.isOver) break;
    await pace();
  }
  const reason = !isAlive
    ? await whyNoneIsAlive(effect, settings, isStill)
    : isDrawn && !isInView
      ? 'all of the effect is outside the view; --fit frames it'
      : 'its particles are clear, too small, or no different from the background; try another --background or --size';
  return { isAlive, reason };
}
