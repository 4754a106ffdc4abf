import { openBrowser } from '../gpu/browser.js';
import type { Api } from '../gpu/contender.js';
import { describeAdapter, labelled } from '../gpu/figures.js';
import { BASELINE } from '../harness/baseline.js';
import { startPageProbe } from '../harness/page-probe.js';
import { interleave } from '../harness/rounds.js';
import { servePage } from '../harness/site.js';
import { atLeast, figure, ratio, type Figure } from '../harness/suite.js';
import { traceSpans } from '../hosts/thread-time.js';
import type { BattlePage } from '../pages/battle.js';
import type { Row } from './on-cpu.js';

/** The main thread's own time for a frame, with the GPU given nothing to do. */
export const onGpu =
  (api: Api): Row =>
  async ({ setup, baseline, rounds, note }): Promise<Figure[]> => {
    const [site, oldSite] = [await servePage('battle'), await servePage('battle', baseline)];
    try {
      const { browser, adapter, version, close } = await openBrowser(api, site.url);
      note(
        `${api} in Chromium ${version}, with every draw and dispatch emptied: ${describeAdapter(adapter)}`,
      );
      const start = async (label: string, url: string, isCulled: boolean) => {
        const probe = await startPageProbe<BattlePage>(browser, url, `${label} on ${api}`);
        const { draws, dispatches } = await probe.call('start', api, { ...setup, isCulled });
        if (draws === 0) throw new Error(`${label} draws nothing on ${api}`);
        note(`${api}, ${label}: ${draws} draws and ${dispatches} dispatches in a frame`);
        let turn = 0;
        return async () => {
          const mark = `${label} ${turn++}`;
          await probe.call('play', mark);
          return mark;
        };
      };
      try {
        const sides = [
          await start(`commit ${BASELINE}`, oldSite.url, false),
          await start('all drawn', site.url, false),
          await start('culled', site.url, true),
        ];
        let marks: string[][] = [];
        const spanOf = await traceSpans(browser, async () => (marks = await interleave(rounds, sides)));
        const [base, drawn, culled] = marks.map((turns) => turns.map((mark) => spanOf(mark).busy));
        return labelled(api, adapter, [
          figure(`main thread, commit ${BASELINE}`, base, 'ms a frame'),
          figure('main thread, all drawn', drawn, 'ms a frame'),
          figure('main thread, culled', culled, 'ms a frame'),
          ratio(`all drawn, speed against ${BASELINE}`, base, drawn),
          ratio(`culled, speed against ${BASELINE}`, base, culled, atLeast(8)),
        ]);
      } finally {
        await close();
      }
    } finally {
      site.close();
      oldSite.close();
    }
  };
