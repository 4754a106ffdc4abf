import { SingleBar } from 'cli-progress';

const REDRAW_MS = 100;
/** Columns for the figures beside the bar. */
const TEXT_WIDTH = 24;

function timeLeft(seconds: number): string {
  const whole = Math.ceil(seconds);
  if (whole < 60) return `${whole} s`;
  const minutes = Math.round(whole / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** Shows a bar on stderr if that is a terminal. Gives the function that takes it away. */
export function showProgress(total: number, done: () => number): () => void {
  const { isTTY, columns } = process.stderr;
  if (!isTTY || process.env.TERM === 'dumb') return () => {};
  const bar = new SingleBar({
    format: '{bar} {percentage}%  {left}',
    barCompleteChar: '█',
    barIncompleteChar: '░',
    barsize: Math.max(1, Math.min(40, (columns || 80) - TEXT_WIDTH)),
    clearOnComplete: true,
    // Leaves the terminal's wrapping alone, so there is nothing to restore after a kill.
    linewrap: true,
  });
  bar.start(total, 0, { left: '' });
  // The pace counts from the first frame, since starting up is not repeated.
  let first: { time: number; count: number } | undefined;
  const timer = setInterval(() => {
    const [time, count] = [performance.now() / 1000, done()];
    if (count > 0) first ??= { time, count };
    if (!first || count === first.count) return;
    const seconds = ((total - count) * (time - first.time)) / (count - first.count);
    bar.update(count, { left: `${timeLeft(seconds)} left` });
  }, REDRAW_MS);
  return () => {
    clearInterval(timer);
    bar.stop();
  };
}
