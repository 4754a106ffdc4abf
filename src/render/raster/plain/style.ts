import type { DrawPlan } from '../../../plan/draw.js';
import type { SpriteBatch } from '../../batches.js';

/** Names the fields of a batch that decide its plain programs. */
export function styleOf({
  type = 'billboard',
  sizeUnit,
  frames,
  blendFrames,
}: SpriteBatch | DrawPlan): string {
  const flipbook = !frames ? 'whole' : blendFrames ? 'fading' : 'frames';
  const unit = sizeUnit === 'pixels' && type !== 'quad' ? 'pixels' : 'world';
  return `${type === 'trail' || type === 'beam' ? 'ribbon' : type} ${unit} ${flipbook}`;
}
