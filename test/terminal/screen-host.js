// A small program that owns a Screen, for tests in a pseudo-terminal. Keys: c closes, e exits, t throws.
import { execSync } from 'node:child_process';
import { Screen } from '../../dist/entries/terminal.js';

const listeners = () =>
  ['exit', 'SIGINT', 'SIGTERM', 'SIGHUP', 'SIGTSTP'].flatMap((name) => process.listeners(name));
const before = listeners();

const screen = new Screen({
  onMouse() {},
  onKey(key) {
    if (key === 'e') process.exit(3);
    if (key === 't') throw new Error('the host threw');
    if (key !== 'c') return;
    clearInterval(timer);
    screen.close();
    console.log(`listeners restored: ${listeners().every((listener) => before.includes(listener))}`);
    // While Node still runs, since it resets the line settings itself when it exits.
    execSync('stty -a', { stdio: 'inherit' });
  },
});
const timer = setInterval(() => {
  screen.draw((cells) => {
    cells.clear(0x203040);
    cells.text(0, cells.rows - 1, `pid ${process.pid} at ${cells.columns}x${cells.rows}`, 0xff8800, 0x203040);
  });
}, 10);
