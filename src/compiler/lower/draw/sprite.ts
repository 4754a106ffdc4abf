import { HOUR } from '../../../math/time.js';
import { Stage } from '../../ir/graph.js';
import { cofactorsOf, transform } from '../../ir/library/matrix.js';
import { normalize } from '../../ir/library/vector.js';
import { finiteOrZero } from '../../modules/drawing/finite.js';
import { Keys, within } from '../../modules/keys.js';
import type { Outputs } from '../../record.js';
import { longSecondsBetween } from '../clock.js';
import { Words, ySignOf } from '../inputs.js';
import { placeInHost, toHost } from './appearance.js';
import { lowerDrawing, type Particle } from './drawing.js';
import { pointToWorld } from '../frame.js';
import { drawsOf } from '../../schema/draw.js';
import type { Sprite, Undrawn } from '../lowered.js';
import { lazy } from '../../lazy.js';

const past = lazy(() => import('./past.js'));

function particleOf(emitter: Undrawn): Particle {
  const { context, appearance, motionModel } = emitter;
  const { basis } = motionModel.birth.frame;
  return {
    ...appearance,
    rotation: appearance.drawnRotation,
    ySign: ySignOf(context.graph),
    preciseAge: () =>
      emitter.lifetime.longest > HOUR
        ? longSecondsBetween(motionModel.birth.instant, emitter.present.now)
        : appearance.age,
    stroke: motionModel.birth.stroke,
    scale: motionModel.birth.frame.scale,
    heading: () => past().lowerHeading(emitter),
    localHeading: () => past().lowerLocalHeading(emitter),
    pointInHost: (point) => toHost(context, pointToWorld(motionModel.birth.frame, point).map(finiteOrZero)),
    point: new Words(context.graph, 'argument', Stage.instance).integer(0),
    directionInHost: (direction) => toHost(context, transform(basis, direction).map(finiteOrZero)),
    normalInHost: (normal) =>
      toHost(context, normalize(transform(cofactorsOf(basis), normal)).map(finiteOrZero)),
    positionAgo: (spacing, point) =>
      placeInHost(context, motionModel, past().lowerTrailPoint(emitter, spacing, point)),
  };
}

/** What a `sprite` program gives, and how that is drawn, for the emitter's drawing with this number. */
export function lowerSprite(emitter: Undrawn, number = 0): Sprite {
  const { context, appearance, motionModel } = emitter;
  const [config, ...path] = drawsOf(context.file)[number];
  // The first of a list is as random as a drawing that stands alone.
  const { stream } = within(context.place, ...(number ? path : ['draw']));
  const keys = new Keys(config, { ...within(context.place, ...path), stream }, appearance.scope);
  const drawing = lowerDrawing(context.graph, keys, particleOf(emitter), context.images);
  const order: Outputs = {
    index: { type: 'u32', value: motionModel.birth.index },
    ...emitter.subEmitter?.order,
  };
  return {
    keys,
    draw: drawing?.draw,
    outputs: {
      alive: { type: 'bool', value: appearance.alive },
      ...drawing?.outputs,
      ...(drawing && (emitter.parent || number > 0) && order),
    },
  };
}
