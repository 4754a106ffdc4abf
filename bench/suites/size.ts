import { measureBundle, SIZE_LIMIT } from '../harness/bundle-size.js';
import { atMost, figure, type Suite } from '../harness/suite.js';

const PARTS_LISTED = 12;

export const size: Suite = {
  description: 'a browser bundle of createWorld, webgl2 and the teardrop-fire preset, with its largest parts',

  async run() {
    const { upFront, toPlay, whole, parts } = await measureBundle();
    return [
      figure('With its static imports', [upFront], 'bytes gzipped', atMost(SIZE_LIMIT)),
      figure('With all that any effect may fetch', [whole], 'bytes gzipped'),
      figure('With all that this preset fetches', [toPlay], 'bytes gzipped'),
      ...parts.slice(0, PARTS_LISTED).map(([part, bytes]) => figure(`  ${part}`, [bytes], 'bytes')),
    ];
  },
};
