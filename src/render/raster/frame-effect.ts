import { type Camera, frameView } from '../camera.js';
import type { Effect } from '../../runtime/effect.js';
import type { View } from '../batches.js';
import { frameCells } from './frame-cells.js';

export const hasCells = ({ emitters }: Effect): boolean =>
  emitters.some(({ backend }) => backend === 'cells');

/** The camera for a view of an effect, in a picture of `width` by `height` device pixels. */
export function frameEffect(effect: Effect, view: View, width: number, height: number): Camera {
  return hasCells(effect) ? frameCells(view, width, height) : frameView(view, width / height);
}
