import type { Browser } from 'playwright';

interface Mark {
  name: string;
  /** Microseconds on the wall clock, and on the thread's own, which stands still while it waits. */
  ts: number;
  tts?: number;
}

export interface Span {
  busy: number;
  elapsed: number;
}

/**
 * Runs `work`, whose pages call `performance.mark(label)` in pairs, and gives the mean milliseconds within the
 * pairs of a label. A page cannot read its thread's clock, but a trace holds it.
 */
export async function traceSpans(
  browser: Browser,
  work: () => Promise<unknown>,
): Promise<(label: string) => Span> {
  await browser.startTracing(undefined, { categories: ['blink.user_timing'] });
  await work();
  const events: Mark[] = JSON.parse(String(await browser.stopTracing())).traceEvents;

  return (label) => {
    const marks = events.filter(({ name }) => name === label).sort((a, b) => a.ts - b.ts);
    if (marks.length === 0 || marks.length % 2 || marks.some(({ tts }) => tts === undefined))
      throw new Error(`the trace has no pairs of marks with thread times for ${label}`);
    const mean = (clock: 'ts' | 'tts') =>
      marks.reduce((sum, mark, at) => sum + (at % 2 ? 1 : -1) * mark[clock]!, 0) / (marks.length / 2) / 1000;
    return { busy: mean('tts'), elapsed: mean('ts') };
  };
}
