import type { Browser } from 'playwright';
import type { Probe } from './probe.js';
import type { Methods, Request } from './serve.js';

/** Like `startProbe`, for a page that sets a global `methods`. Each page has a process of its own. */
export async function startPageProbe<M extends Methods>(
  browser: Browser,
  url: string,
  label: string,
): Promise<Probe<M>> {
  const page = await browser.newPage();
  const complaints: string[] = [];
  page.on('pageerror', ({ message }) => complaints.push(message));
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  await page.goto(url);

  return {
    async call(method, ...args) {
      const answer = ({ method, args }: Request) => Reflect.get(globalThis, 'methods')[method](...args);
      const value = await page
        .evaluate(answer, { method, args })
        .catch(({ message }) => complaints.push(message));
      if (complaints.length > 0) throw new Error(`${label}: ${[...new Set(complaints)].join('\n')}`);
      return value;
    },
    // Closing fails only where the browser has gone first.
    stop: () => void page.close().catch(() => {}),
  };
}
