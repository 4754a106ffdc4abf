import { setTimeout as sleep } from 'node:timers/promises';
import { printable } from '../language/wording.js';
import type { CellBuffer } from '../terminal/cell-buffer.js';
import { drawHalfBlocks } from '../terminal/half-blocks.js';
import { Screen } from '../terminal/screen.js';
import type { Stage } from './stage.js';
import { TerminalPicture } from './terminal-picture.js';

const FRAME_SECONDS = 1 / 60;
/** An effect that ends starts over after this pause, without which a short one would strobe. */
const REPLAY_PAUSE = 0.5;
const STATUS_TEXT = 0xb0b0b0;
const STATUS_BAR = 0x202020;

/** Plays in real time on the whole screen, until `duration` has passed or the user quits. */
export async function playLive(stage: Stage, title: string, duration = Infinity): Promise<void> {
  const { world, effect, instance } = stage;
  const picture = new TerminalPicture(effect.view);
  let hasQuit = false;
  const screen = new Screen({ onInput: (text) => (hasQuit ||= /q/i.test(text) || text === '\x1b') });
  const start = performance.now();
  const clock = () => (performance.now() - start) / 1000;
  try {
    for (let played = 0, lastAlive = 0; !hasQuit && played < duration;) {
      const now = Math.min(clock(), duration);
      world.update(now - played);
      played = now;
      if (!instance.isFinished) lastAlive = now;
      else if (now - lastAlive > REPLAY_PAUSE) instance.seek(0);

      screen.draw((cells) => paint(cells, picture, stage, title));
      await sleep(1000 * (FRAME_SECONDS - (clock() % FRAME_SECONDS)));
    }
  } finally {
    screen.close();
  }
}

function paint(
  cells: CellBuffer,
  picture: TerminalPicture,
  { world, effect, instance }: Stage,
  title: string,
): void {
  const batches = world.sprites();
  const statusRow = cells.rows - 1;
  if (statusRow > 0) drawHalfBlocks(cells, picture.draw(batches, cells.columns, 2 * statusRow));

  const backends = new Set(effect.emitters.map((emitter) => emitter.backend));
  const count = batches.reduce((sum, batch) => sum + batch.count, 0);
  // The title stays put at the end, where a glyph two cells wide can shift nothing else.
  const status = [
    ' q quits',
    [...backends].join('+'),
    `${instance.time.toFixed(1).padStart(6)} s`,
    `${count.toLocaleString('en').padStart(9)} particles`,
    printable(title.slice(0, cells.columns)),
  ].join(' | ');
  cells.print(0, statusRow, status.padEnd(cells.columns), STATUS_TEXT, STATUS_BAR);
}
