import { cpu } from '../entries/index.js';
import { checkSource } from '../loading/check-source.js';
import { loadEffect } from '../loading/load.js';
import { printable } from '../messages/wording.js';
import { World } from '../runtime/world.js';
import { loadAny, type LoadFlags } from './load-any.js';
import { reportFailure } from './report.js';
import { effectPath, reportLoaded } from './stage.js';
import { expandWildcards } from './wildcards.js';
import { CULLING } from '../runtime/culling/index.js';

export async function check(files: string[], flags: LoadFlags): Promise<void> {
  const world = new World(
    cpu(),
    {},
    async (source, options, host) =>
      checkSource(
        await loadEffect(source, { ...options, needsPlan: true, allowsMissingFields: true }, host),
        String(source),
      ),
    CULLING,
  );
  const good: string[] = [];
  for (const file of files.flatMap(expandWildcards)) {
    try {
      const loaded = await loadAny(world, effectPath(file), flags);
      loaded.effect.dispose();
      reportLoaded(file, loaded);
      good.push(file);
    } catch (error) {
      reportFailure(error);
    }
  }
  // Last, so that a reader who closes the pipe early cannot cut the checks short.
  for (const file of good) console.log(`${printable(file)}: ok`);
}
