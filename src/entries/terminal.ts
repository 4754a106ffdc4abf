export {
  CellBuffer,
  DEFAULT_COLOR,
  type Area,
  type Cell,
  type CellBufferOptions,
  type ColorDepth,
  type Glyph,
} from '../cells/cell-buffer.js';
export { glyphWidth } from '../cells/glyphs.js';
export { detectColors } from '../terminal/detect-colors.js';
export { drawWorld, type DrawWorldOptions } from '../terminal/draw-world.js';
export { FrameEncoder } from '../terminal/frame-encoder.js';
export { InputDecoder, type Input, type KeyInput, type MouseInput } from '../terminal/input.js';
export type { Mode } from '../terminal/modes/mode.js';
export { Screen, type ScreenOptions } from '../terminal/screen/screen.js';
export { toAnsi } from '../terminal/to-ansi.js';
