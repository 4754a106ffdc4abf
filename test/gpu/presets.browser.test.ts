import * as presets from 'iskra/presets';
import { inject, it } from 'vitest';
import { isSampled } from '../presets/sample.js';
import { expectPresetAlike } from './preset-picture.js';
import { buildShadersOnce, onBothApis } from './studio.js';

buildShadersOnce();

const sample = Object.entries(presets).filter(([name]) => isSampled(name));

onBothApis(({ api, play, picture }) => {
  // Both APIs print one program, and building it is the cost. So they take turns, but for `npm run test:thorough`.
  const isOurs = (_: unknown, i: number) => inject('isThorough') || i % 2 === (api === 'webgl2' ? 0 : 1);
  it.each(sample.filter(isOurs))('%s looks as the rasteriser draws it', (name, file) =>
    expectPresetAlike(name, file, { play, picture }),
  );
});
