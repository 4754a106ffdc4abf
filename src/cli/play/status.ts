import { type CellBuffer, glyphWidth } from '../../entries/terminal.js';
import { printable } from '../../messages/wording.js';
import type { Player } from './player.js';
import { countShown } from './scene.js';

export const STATUS_ROWS = 2;
const [STATUS_TEXT, STATUS_BAR] = [0xb0b0b0, 0x202020];
const [MISTAKE_TEXT, MISTAKE_BAR] = [0xffffff, 0x870000];

function bar(cells: CellBuffer, row: number, text: string, foreground: number, background: number): void {
  cells.fill({ column: 0, row, columns: cells.columns, rows: 1 }, ' ', foreground, background);
  cells.text(1, row, text, foreground, background);
}

export function drawStatus(cells: CellBuffer, { scene, mode, isPaused }: Player, fallbackName: string): void {
  const { effect, instance } = scene;
  const shown = countShown(scene);
  const facts = [
    mode,
    [...new Set(effect.emitters.map(({ backend }) => backend))].join('+'),
    `${instance.time.toFixed(2).padStart(6)} s${isPaused ? ' paused' : ''}`,
    `${shown.toLocaleString('en').padStart(7)} particle${shown === 1 ? ' ' : 's'}`,
    printable((effect.name || fallbackName).slice(0, cells.columns)),
  ];
  const keys = `q quit  space ${isPaused ? 'play ' : 'pause'}  s step  r restart  m mode  arrows or mouse move`;
  bar(cells, cells.rows - 2, facts.join(' | '), STATUS_TEXT, STATUS_BAR);
  bar(cells, cells.rows - 1, keys, STATUS_TEXT, STATUS_BAR);
}

/** Breaks lines where they reach `width` columns. */
function* wrap(text: string, width: number): Generator<string> {
  for (const paragraph of text.split('\n')) {
    let [line, used] = ['', 0];
    for (const glyph of paragraph) {
      const columns = glyphWidth(glyph.codePointAt(0)!);
      if (used + columns > width) {
        yield line;
        [line, used] = ['', 0];
      }
      line += glyph;
      used += columns;
    }
    yield line;
  }
}

/** Over the top of the picture, and at most half of it. */
export function drawMistake(cells: CellBuffer, message: string): void {
  const lines = [...wrap(message, cells.columns - 2)];
  const room = Math.max(2, cells.rows >> 1);
  if (lines.length > room) lines.splice(room - 1, Infinity, '... "iskra check" shows the rest');
  lines.forEach((line, row) => bar(cells, row, line, MISTAKE_TEXT, MISTAKE_BAR));
}
