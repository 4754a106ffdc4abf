import { type CellBuffer, DEFAULT_COLOR, FrameEncoder } from 'iskra/terminal';

/** From a composed frame to the bytes that a stream may keep. */
export type FrameWriter = (cells: CellBuffer) => Uint8Array;

const rgb = (color: number) => `${color >> 16};${(color >> 8) & 255};${color & 255}`;

/** Styles each cell as chalk would, with none of its overhead. A cell with no colour costs one byte. */
function repaint({ columns, rows, glyphs, foreground, background }: CellBuffer): Uint8Array {
  let frame = '\x1b[H';
  for (let row = 0; row < rows; row++) {
    if (row > 0) frame += '\r\n';
    for (let cell = row * columns; cell < (row + 1) * columns; cell++) {
      let text = String.fromCodePoint(glyphs[cell]);
      if (foreground[cell] !== DEFAULT_COLOR) text = `\x1b[38;2;${rgb(foreground[cell])}m${text}\x1b[39m`;
      if (background[cell] !== DEFAULT_COLOR) text = `\x1b[48;2;${rgb(background[cell])}m${text}\x1b[49m`;
      frame += text;
    }
  }
  return Buffer.from(frame);
}

export const frameWriters = {
  Iskra(): FrameWriter {
    const encoder = new FrameEncoder();
    // `Screen` makes this copy too.
    return (cells) => encoder.encode(cells).slice();
  },
  'Repaint by strings': (): FrameWriter => repaint,
};

export type FrameWriterName = keyof typeof frameWriters;
