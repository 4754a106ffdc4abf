import { endBy, type FatalSignal, fatalSignals } from '../../terminal/screen/signals.js';

/**
 * Runs `cleanUp` when the work ends in any way. After a signal, the process then ends as it would have.
 * At an exit nothing can be awaited, so `cleanUp` does all that it must before its first `await`.
 */
export async function withCleanup(cleanUp: () => Promise<void>, work: () => Promise<void>): Promise<void> {
  const onSignal = (signal: FatalSignal): void => void end().finally(() => endBy(signal));
  const end = (): Promise<void> => {
    const cleaning = cleanUp();
    process.off('exit', end);
    for (const signal of fatalSignals()) process.off(signal, onSignal);
    return cleaning;
  };
  process.on('exit', end);
  for (const signal of fatalSignals()) process.on(signal, onSignal);
  await work().finally(end);
}
