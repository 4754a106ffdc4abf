import { getHeapStatistics } from 'node:v8';
import xterm from '@xterm/headless';
import { cpu, createWorld } from 'iskra';
import { asciiFlame } from 'iskra/presets';
import { CellBuffer, drawWorld } from 'iskra/terminal';
import { frameWriters, type FrameWriter, type FrameWriterName } from '../contenders/frame-writers.js';
import { quantile } from '../harness/rounds.js';
import { serve } from '../harness/serve.js';

const [COLUMNS, ROWS] = [200, 60];
const [FLAMES_ACROSS, FLAMES_DOWN] = [25, 8];
const FPS = 60;
const WARM_UP_FRAMES = 300;
const SAMPLE_FRAMES = 120;

const world = createWorld(cpu(), { yDown: true });
const cells = new CellBuffer(COLUMNS, ROWS);
let write: FrameWriter;

function compose(): void {
  world.update(1 / FPS);
  cells.clear();
  drawWorld(cells, world);
}

/** Plays the bytes into an emulator, which must end up showing the buffer. */
async function warmUpAndCheck(): Promise<void> {
  const terminal = new xterm.Terminal({ cols: COLUMNS, rows: ROWS, allowProposedApi: true });
  for (let frame = 0; frame < WARM_UP_FRAMES; frame++) {
    compose();
    terminal.write(write(cells));
  }
  await new Promise<void>((resolve) => terminal.write('', resolve));

  let lit = 0;
  for (const [row, line] of cells.toCells().entries()) {
    for (const [column, { glyph, foreground }] of line.entries()) {
      const shown = terminal.buffer.active.getLine(row)!.getCell(column)!;
      const isRight =
        (shown.getChars() || ' ') === glyph && (glyph === ' ' || shown.getFgColor() === foreground);
      if (!isRight) throw new Error(`the emulator shows a wrong cell at column ${column}, row ${row}`);
      if (glyph !== ' ') lit++;
    }
  }
  if (lit < FLAMES_ACROSS * FLAMES_DOWN) throw new Error(`only ${lit} cells are lit`);
}

const methods = {
  async start(name: FrameWriterName): Promise<void> {
    write = frameWriters[name]();
    const flame = await world.load(asciiFlame);
    const count = FLAMES_ACROSS * FLAMES_DOWN;
    for (let i = 0; i < count; i++) {
      const x = (((i % FLAMES_ACROSS) + 0.5) * COLUMNS) / FLAMES_ACROSS;
      const y = ((Math.floor(i / FLAMES_ACROSS) + 1) * ROWS) / FLAMES_DOWN - 1;
      // Out of step, as in a game, or most frames would change nothing.
      world.spawn(flame, { position: [x, y] }).seek(2 + i / count);
    }
    await warmUpAndCheck();
  },

  /** Means for a frame. Each contender sees the same frames, since the seeds and the clock are the same. */
  sample(): { composeMs: number; writeMs: number; bytes: number } {
    let [composeMs, writeMs, bytes] = [0, 0, 0];
    for (let frame = 0; frame < SAMPLE_FRAMES; frame++) {
      const start = performance.now();
      compose();
      const composed = performance.now();
      bytes += write(cells).length;
      writeMs += performance.now() - composed;
      composeMs += composed - start;
    }
    return {
      composeMs: composeMs / SAMPLE_FRAMES,
      writeMs: writeMs / SAMPLE_FRAMES,
      bytes: bytes / SAMPLE_FRAMES,
    };
  },

  /** How much one write grows the heap. The median leaves out the frames in which a collection ran. */
  garbage(): number {
    const growth = (action: () => void) => {
      const before = getHeapStatistics().used_heap_size;
      action();
      return getHeapStatistics().used_heap_size - before;
    };
    const samples = Array.from({ length: SAMPLE_FRAMES }, () => {
      compose();
      return growth(() => write(cells)) - growth(() => {});
    });
    return quantile(samples, 0.5);
  },
};

export type TerminalProbe = typeof methods;
serve(methods);
