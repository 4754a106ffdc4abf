import type { Span } from '../../bake/settings.js';
import type { Packing } from '../../bake/sheets/packing.js';
import type { Mode } from '../../terminal/modes/mode.js';
import type { Color, Size } from '../options/parse.js';
import type { StageOptions } from '../stage.js';
import type { ShotFlags } from '../options/picture.js';
import type { Target } from './target.js';

export interface BakeFlags extends Packing, StageOptions, ShotFlags {
  output: Target;
  duration: number;
  fps: number;
  size?: Size;
  background: Color;
  loop?: boolean;
  start?: number;
  frames?: Span;
  mode?: Mode;
  workers?: number;
}
