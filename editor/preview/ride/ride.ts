import { computed, effect, signal } from '@preact/signals';
import { compileExpression } from 'iskra/tools';
import { isIn3d } from '../scene/settings.js';
import { route } from '../stage/recording.js';
import { homeHeight } from '../view/camera.js';
import { expressionsOf, type Axis, type Path } from './paths.js';

/** As a share of the height of the effect's view. */
const RADIUS = 0.3;

export const path = signal<Path | undefined>(undefined);
export const forward = signal<Axis | undefined>(undefined);
export const lapsASecond = signal(0.4);

export const rideExpressions = computed(
  () =>
    path.value &&
    expressionsOf({
      path: path.value,
      radius: RADIUS * homeHeight.value,
      lapsASecond: lapsASecond.value,
      isLevel: isIn3d.value,
      forward: forward.value,
    }),
);

/** Has the instance ride the chosen path. Gives the function that stops it. */
export const followPath = (): (() => void) =>
  effect(() => {
    const { position, rotation } = rideExpressions.value ?? {};
    const [offsetAt, anglesAt] = [position, rotation].map((text) =>
      text ? compileExpression(text, 'the path') : undefined,
    );
    route.value = offsetAt && { offsetAt, anglesAt };
  });
