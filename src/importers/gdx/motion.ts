import type { EmitterFile } from '../../compiler/schema/emitter.js';
import type { Source } from './read.js';
import { direction, minus, over, plus, times, vectorOf, type Term } from './terms.js';
import { isLevel } from './timeline.js';
import { fixedTrack, type Track } from './tracks.js';
import type { Combine, Values } from './values.js';

/** libGDX sets a particle's velocity outright. A wind with this drag does so within a millisecond. */
const GRIP = 1000;

/** Wind and gravity are velocities, not forces. */
const velocityOf: Combine = ([speed, angle, wind, gravity]) => {
  const [x, y] = direction(angle);
  return [plus(times(speed, x), wind), plus(times(speed, y), gravity), 0];
};

const isStraight = ({ scale }: Track): boolean => isLevel(scale) || (scale.length === 2 && scale[1][0] === 1);

/** The direction of travel. On an ellipse's edge that is outwards, unless the angle has a timeline. */
export function headingOf({ angle }: Source, edge: Term | undefined, values: Values): Track {
  return edge === undefined || angle.hasTimeline ? values.track('angle', angle) : fixedTrack(edge);
}

/** The speed as a share of its peak, where that share is the same for all particles and never negative. */
function paceOf({ velocity: { low, high, scale, relative } }: Source, speed: Track) {
  const isProportional = low.every((end) => end === 0);
  if (!isProportional && (low[0] !== low[1] || high[0] !== high[1])) return undefined;
  const speedFor = (share: number): number =>
    isProportional ? share : low[0] + (relative ? high[0] : high[0] - low[0]) * share;
  const speeds = scale.map(([, share]) => speedFor(share));
  const peak = Math.max(...speeds);
  if (!(peak > 0) || speeds.some((value) => value < 0)) return undefined;
  return {
    peak: speed.valueFor(scale[speeds.indexOf(peak)][1]),
    pace: { ...speed, valueFor: (share: Term) => speedFor(Number(share)) / peak },
  };
}

export function motionOf(
  source: Source,
  heading: Track,
  values: Values,
): Pick<EmitterFile, 'velocity' | 'forces'> {
  const speed = values.track('speed', source.velocity);
  const drifts = [values.track('wind', source.wind), values.track('gravity', source.gravity)];
  const tracks = [speed, heading, ...drifts];
  const first = values.at(tracks, values.start, velocityOf);
  const velocity = vectorOf(first);
  if (tracks.every(({ scale }) => isLevel(scale))) return { velocity };

  const keepsHeading = isLevel(heading.scale);
  if (keepsHeading && values.start === 0) {
    const paced = !source.wind.active && !source.gravity.active && paceOf(source, speed);
    if (paced) {
      const [angle] = values.at([heading], 0);
      return {
        velocity: vectorOf(velocityOf([paced.peak, angle, 0, 0])),
        forces: [{ type: 'speedOverLife', value: values.overLife([paced.pace]) }],
      };
    }
    if (tracks.every(isStraight)) {
      const [from, to] = [values.at(tracks, 0), values.at(tracks, 1)];
      const changes = tracks.map((track, i) => (track === heading ? from[i] : minus(to[i], from[i])));
      const value = vectorOf(velocityOf(changes).map((change) => over(change, 'lifetime')));
      return { velocity, forces: [{ type: 'acceleration', value }] };
    }
  }
  const value = keepsHeading ? values.overLife(tracks, velocityOf) : values.formula(tracks, velocityOf);
  return { velocity, forces: [{ type: 'wind', value, drag: GRIP, space: 'local' }] };
}
