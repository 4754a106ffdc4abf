import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Browser } from 'playwright';
import { CHROMIUM_FLAGS, chromiumPath, HARDWARE_FLAGS } from '../../scripts/chromium.js';
import { startPageProbe } from '../harness/page-probe.js';
import type { GpuPage } from '../pages/gpu.js';
import type { Adapter } from './adapter.js';
import type { Api } from './contender.js';
import type { StartProbe } from './figures.js';

/** Headless Chromium keeps off the GPU unless it is told otherwise. */
const ON_THE_GPU = [...HARDWARE_FLAGS, '--enable-gpu', '--ignore-gpu-blocklist'];
/** With no display, Linux reaches its GPU only through Vulkan. */
const THROUGH_VULKAN = [...ON_THE_GPU, '--use-angle=vulkan', '--disable-vulkan-surface'];

const ATTEMPTS = [ON_THE_GPU, ...(process.platform === 'linux' ? [THROUGH_VULKAN] : []), CHROMIUM_FLAGS];

/** Where there is no GPU, a request for one through Vulkan may never be answered. */
const PATIENCE_MS = 10_000;

export interface GpuBrowser {
  browser: Browser;
  adapter: Adapter;
  version: string;
  starter(engine: 'Iskra' | 'Babylon'): StartProbe;
  close(): Promise<void>;
}

/** Chromium with `api` on a real GPU if it can find one, else in software. */
export async function openBrowser(api: Api, url: string): Promise<GpuBrowser> {
  for (const args of ATTEMPTS) {
    const browser = await chromium.launch({ executablePath: chromiumPath(), args });
    const adapter = await adapterOf(browser, api, url, args !== CHROMIUM_FLAGS).catch(async (error) => {
      await browser.close();
      throw error;
    });
    if (adapter && (!adapter.software || args === CHROMIUM_FLAGS)) {
      return {
        browser,
        adapter,
        version: browser.version(),
        starter: (engine) => async (workload) => {
          const name = `${engine} on ${api}` as const;
          const probe = await startPageProbe<GpuPage>(browser, url, name);
          await probe.call('choose', name);
          await probe.call('start', workload);
          return probe;
        },
        close: () => browser.close(),
      };
    }
    await browser.close();
  }
  throw new Error(`Chromium offers no ${api} here, not even in software`);
}

async function adapterOf(
  browser: Browser,
  api: Api,
  url: string,
  mayGiveUp: boolean,
): Promise<Adapter | null> {
  const probe = await startPageProbe<GpuPage>(browser, url, `asking for ${api}`);
  const answer = probe.call('adapter', api);
  return (mayGiveUp ? Promise.race([answer, sleep(PATIENCE_MS, null, { ref: false })]) : answer).finally(
    probe.stop,
  );
}
