import supportsColor from 'supports-color';
import type { ColorDepth } from '../cells/cell-buffer.js';

const BY_LEVEL: readonly ColorDepth[] = ['none', '16', '256', 'truecolor'];

/** The colours that standard output can show. `FORCE_COLOR` wins over `NO_COLOR`, as in Node itself. */
export function detectColors(): ColorDepth {
  const { FORCE_COLOR, NO_COLOR } = globalThis.process?.env ?? {};
  // supports-color knows no NO_COLOR, and lets the terminal's name overrule a forced level.
  if (FORCE_COLOR && /^[0-3]$/.test(FORCE_COLOR)) return BY_LEVEL[Number(FORCE_COLOR)];
  if (NO_COLOR && !FORCE_COLOR) return 'none';
  return BY_LEVEL[supportsColor.stdout ? supportsColor.stdout.level : 0];
}
