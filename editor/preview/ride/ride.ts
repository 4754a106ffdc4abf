import { computed, effect, signal } from '@preact/signals';
import { compileExpression } from 'iskra/tools';
import { isIn3d } from '../scene/settings.js';
import { rideOffset } from '../stage/recording.js';
import { homeHeight } from '../view/camera.js';
import { expressionOf, type Path } from './paths.js';

/** As a share of the height of the effect's view. */
const RADIUS = 0.3;

export const path = signal<Path | undefined>(undefined);
export const lapsASecond = signal(0.4);

export const rideExpression = computed(
  () =>
    path.value &&
    expressionOf({
      path: path.value,
      radius: RADIUS * homeHeight.value,
      lapsASecond: lapsASecond.value,
      isLevel: isIn3d.value,
    }),
);

/** Has the instance ride the chosen path. Gives the function that stops it. */
export const followPath = (): (() => void) =>
  effect(() => {
    rideOffset.value = rideExpression.value ? compileExpression(rideExpression.value, 'the path') : undefined;
  });
