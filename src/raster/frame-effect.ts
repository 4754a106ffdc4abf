import { type Camera, frameView } from '../runtime/camera.js';
import type { Effect } from '../runtime/effect.js';
import { frameCells } from './frame-cells.js';

export const hasCells = ({ emitters }: Effect): boolean =>
  emitters.some(({ backend }) => backend === 'cells');

/** The camera for an effect's view, in a picture of `width` by `height` device pixels. */
export function frameEffect(effect: Effect, width: number, height: number): Camera {
  return hasCells(effect) ? frameCells(effect.view, width, height) : frameView(effect.view, width / height);
}
