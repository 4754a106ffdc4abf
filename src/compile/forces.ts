import { add } from '../ir/builder.js';
import { plus, ZERO } from '../ir/library/vector.js';
import type { Push } from '../modules/forces/force.js';
import { placesOf, within } from '../modules/keys.js';
import { forces } from '../modules/registries.js';
import { emitterKeyOf, type Birth } from './birth.js';
import type { Context } from './context.js';
import type { Present } from './inputs.js';
import { ROW } from './layout.js';
import { livingMoment, type Living } from './living.js';

/** The sum of an emitter's forces on a particle. */
export function lowerForces(
  context: Context,
  present: Present,
  birth: Birth,
  living: Living,
): Required<Push> {
  const list = context.file.forces ?? [];
  const moment = livingMoment(context, present, birth, living);
  const subject = { ...living, emitterKey: emitterKeyOf(context.name, present.row.integer(ROW.seed)) };
  return (
    placesOf(list, within(context.place, 'forces'))
      .map((place, i) => ({ place, config: list[i] }))
      // Sums round differently in another order, and turbulence would magnify that.
      .sort((a, b) => (a.place.stream < b.place.stream ? -1 : 1))
      .map(({ place, config }) => forces.lower(config, place, moment, subject))
      .reduce<Required<Push>>(
        (sum, push) => ({
          acceleration: plus(sum.acceleration, push.acceleration ?? ZERO),
          worldAcceleration: plus(sum.worldAcceleration, push.worldAcceleration ?? ZERO),
          drag: add(sum.drag, push.drag ?? 0),
        }),
        { acceleration: ZERO, worldAcceleration: ZERO, drag: 0 },
      )
  );
}
