// While its emission is 0, libGDX goes on counting the time since the last birth. When the emission resumes, all that
// time is paid out at the new rate, in one puff.
import { MAX_PARTICLES } from '../../plan/limits.js';
import type { Conversion } from '../conversion.js';
import { FRAME, type Cycle } from './cycle.js';
import type { Scaled } from './read.js';
import { tidy, type Term } from './terms.js';
import { valueAt } from './timeline.js';
import { isRandom, meanTrack, randomEnds } from './tracks.js';

/** Frames times points. A longer timeline is not played through. */
const MOST_WORK = 100_000;

/** For each frame with a puff: its births in the first cycle, and in the later ones. */
function play(rateAt: (progress: number) => number, frames: number, cycles: number): Map<number, number[]> {
  const puffs = new Map<number, number[]>();
  let [waited, hasRested] = [0, false];
  for (let cycle = 0; cycle < cycles; cycle++) {
    for (let frame = 0; frame < frames; frame++) {
      const rate = rateAt((frame + 1) / frames);
      const births = Math.floor((waited += FRAME) * rate);
      hasRested ||= rate <= 0;
      if (births < 1) continue;
      // The rate itself makes this frame's share.
      const extra = Math.min(births - Math.ceil(rate * FRAME), MAX_PARTICLES);
      if (hasRested && extra > 0)
        puffs.set(frame, Object.assign(puffs.get(frame) ?? [0, 0], { [cycle]: extra }));
      [waited, hasRested] = [waited - births / rate, false];
    }
  }
  return puffs;
}

export function puffsOf(
  emission: Scaled,
  { delay, duration, repeats, progress }: Cycle,
  conversion: Conversion,
): { time: number; count: Term }[] {
  const { scale } = emission;
  const rateFor = (share: number): number => Number(meanTrack(emission).valueFor(share));
  const rests = scale.map(([, share]) => rateFor(share) <= 0);
  const pause = rests.findIndex((rest, i) => rest && (rests[i + 1] ?? scale[i][0] < 1));
  if (pause < 0 || typeof progress === 'number' || !rests.includes(false, repeats ? 0 : pause)) return [];

  const frames = Math.round(duration[0] / FRAME);
  const isDrawn = isRandom(duration) || (repeats && isRandom(delay)) || randomEnds(emission).length > 0;
  if (isDrawn || frames * scale.length > MOST_WORK) {
    const reason = 'after a pause libGDX makes up for the time in one puff; here births just resume';
    conversion.lose(emission.key, 'approximated', reason);
    return [];
  }
  const secondCycle = tidy(2 * delay[0] + duration[0] - FRAME / 2);
  return Array.from(
    play((at) => rateFor(valueAt(scale, at)), frames, repeats ? 2 : 1),
    ([frame, [first, later]]) => ({
      time: tidy(frame * FRAME),
      count: !repeats || first === later ? first : `time < ${secondCycle} ? ${first} : ${later}`,
    }),
  );
}
