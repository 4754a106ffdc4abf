import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { existsSync, statSync, unwatchFile, watchFile } from 'node:fs';
import { type CellBuffer, Screen } from '../../entries/terminal.js';
import { describeFailure } from '../report.js';
import type { StageOptions } from '../stage.js';
import { FRAME_SECONDS, type Player } from './player.js';
import { loadScene } from './scene.js';
import { drawMistake, drawStatus, STATUS_ROWS } from './status.js';

const BLACK = 0x000000;

const ACTIONS = new Map<string, (player: Player) => void>([
  ['space', (player) => (player.isPaused = !player.isPaused)],
  ['s', (player) => player.step()],
  ['r', (player) => player.restart()],
  ['m', (player) => player.nextMode()],
  ['left', (player) => player.moveBy(-1, 0)],
  ['right', (player) => player.moveBy(1, 0)],
  ['up', (player) => player.moveBy(0, -1)],
  ['down', (player) => player.moveBy(0, 1)],
]);
const QUIT_KEYS = ['q', 'escape'];

/** Plays in real time on the whole screen, until `duration` has been played or the user quits. */
export async function playLive(
  player: Player,
  path: string,
  options: StageOptions,
  duration = Infinity,
): Promise<void> {
  let hasQuit = false;
  let mistake = '';

  function onKey(key: string): void {
    hasQuit ||= QUIT_KEYS.includes(key.toLowerCase());
    ACTIONS.get(key.toLowerCase())?.(player);
  }

  async function reload(): Promise<void> {
    try {
      // A note on stderr would be written over the picture.
      player.replace(await loadScene(path, { ...options, onNote() {} }));
      mistake = '';
    } catch (error) {
      // The folder would push the message itself off a narrow screen.
      mistake = describeFailure(error).replaceAll(path, () => basename(path));
    }
  }

  function paint(cells: CellBuffer): void {
    cells.ascii = player.mode === 'ascii';
    // Effects are made for black, whatever the terminal's theme.
    cells.clear(BLACK);
    const rows = cells.rows - STATUS_ROWS;
    if (rows > 0) player.draw(cells, { column: 0, row: 0, columns: cells.columns, rows });
    drawStatus(cells, player, basename(path));
    if (mistake) drawMistake(cells, mistake);
  }

  const stopWatching = watchSaves([path, ...textureFiles(options)], reload);
  const screen = new Screen({ onKey, onMouse: ({ column, row }) => player.moveTo(column, row) });
  const clock = () => performance.now() / 1000;
  try {
    for (let left = duration, before = clock(); !hasQuit && left > 0;) {
      const now = clock();
      if (!player.isPaused) {
        const dt = Math.min(now - before, left);
        player.advance(dt);
        left -= dt;
      }
      before = now;
      screen.draw(paint);
      await sleep(1000 * (FRAME_SECONDS - (clock() % FRAME_SECONDS)));
    }
  } finally {
    screen.close();
    stopWatching();
  }
}

/** What follows a `=` in each `--texture`, and is a file. */
const textureFiles = ({ texture = [] }: StageOptions): string[] =>
  texture
    .flatMap((flag) => [...flag.matchAll(/=/g)].map(({ index }) => flag.slice(index + 1)))
    .filter((path) => existsSync(path) && !statSync(path).isDirectory());

const POLL_MILLISECONDS = 100;

/**
 * Calls `onSave` after each change, never twice at once, until the returned function is called. It polls the
 * path, which follows an editor that saves by renaming, a link, and a mount that gives no events.
 */
function watchSaves(paths: string[], onSave: () => Promise<void>): () => void {
  // A pipe changes as it is read, and cannot be read again.
  if (paths.some((path) => existsSync(path) && !statSync(path).isFile())) return () => {};
  let last = Promise.resolve();
  const listener = () => (last = last.then(onSave));
  for (const path of paths) watchFile(path, { interval: POLL_MILLISECONDS, persistent: false }, listener);
  return () => paths.forEach((path) => unwatchFile(path, listener));
}
