import { formatIssue } from '../messages/errors.js';
import { cpu, createWorld } from '../entries/index.js';
import { printable } from '../messages/wording.js';
import type { AccessFlags } from './access.js';
import { reportLosses } from './import/report-losses.js';
import { loadAny } from './load-any.js';
import { reportFailure } from './report.js';
import { effectPath } from './stage.js';

export async function check(files: string[], flags: AccessFlags): Promise<void> {
  const world = createWorld(cpu());
  const good: string[] = [];
  for (const file of files) {
    try {
      const { effect, imported } = await loadAny(world, effectPath(file), flags);
      effect.dispose();
      for (const warning of effect.warnings)
        console.error(formatIssue({ file, ...warning, message: `warning: ${warning.message}` }));
      reportLosses(file, imported);
      good.push(file);
    } catch (error) {
      reportFailure(error);
    }
  }
  // Last, so that a reader who closes the pipe early cannot cut the checks short.
  for (const file of good) console.log(`${printable(file)}: ok`);
}
