import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { packageFolder } from '../harness/paths.js';
import { atMost, figure, type Figure } from '../harness/suite.js';

const OPTIONS = '-o f.png --duration 2 --size 128x128 --trim';
/** 60 whole frames in 8 rows of 8, with a margin of only one pixel. */
const WHOLE_FRAMES = (8 * 130) ** 2;

/** The pixels of the presets' trimmed sheets, with the default margin. They are the same on every run. */
export function measureTrimming(main: string): Figure[] {
  const cwd = mkdtempSync(join(tmpdir(), 'iskra-sheets-'));
  try {
    const shares = readdirSync(join(packageFolder, 'presets')).map((file) => {
      execFileSync(process.execPath, [main, 'bake', basename(file, '.json'), ...OPTIONS.split(' ')], { cwd });
      const { w, h } = JSON.parse(readFileSync(join(cwd, 'f.json'), 'utf8')).meta.size;
      return (w * h) / WHOLE_FRAMES;
    });
    const overall = shares.reduce((sum, share) => sum + share) / shares.length;
    return [
      figure("Pixels of the presets' trimmed sheets, against whole frames", [overall], 'times', atMost(0.5)),
      figure('The same, for the preset that gains least', [Math.max(...shares)], 'times'),
    ];
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
