// Compares the pictures of Godot 3 with those of the imports of the same scenes. An argument picks cases by name.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onPath } from '../../scripts/debian.js';
import { importFile } from '../../src/cli/import/import-file.js';
import { cpu, createWorld } from '../../src/entries/index.js';
import { decodeImage, encodePng, frameView, type Pixels, rasterize } from '../../src/entries/raster.js';
import { type Case, CASES, TEXTURES } from './cases.js';
import { differences, measure } from './measure.js';

const SIDE = 128;
const METRES = 10;
const FRAMES = [20, 42];
/** Godot's CPU particles take this many more steps as they start than its GPU particles. */
const CPU_LEAD = 2;
const SEEDS = [1, 2];

const stemOf = ({ name }: Case): string => name.replaceAll(' ', '-');

function runGodot(folder: string, cases: Case[]): void {
  const [godot, xvfb] = [onPath(['godot3']), onPath(['xvfb-run'])];
  if (!godot || !xvfb)
    throw new Error('this needs Godot 3 and Xvfb: apt-get install godot3 xvfb xauth libgl1-mesa-dri');
  const files = {
    ...TEXTURES,
    ...Object.fromEntries(cases.map((each) => [`${stemOf(each)}.tscn`, each.scene])),
    'project.godot': 'config_version=4\n[display]\nwindow/size/width=64\nwindow/size/height=64\n',
    'job.json': JSON.stringify({ scenes: cases.map(stemOf), frames: FRAMES, side: SIDE, metres: METRES }),
    'render.gd': readFileSync(new URL('render.gd', import.meta.url)),
  };
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
  const flags = ['--path', folder, '--audio-driver', 'Dummy', '--fixed-fps', '60', '-s', 'render.gd'];
  const env = { ...process.env, LIBGL_ALWAYS_SOFTWARE: '1', XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const { status, stderr } = spawnSync(xvfb, ['-a', godot, ...flags], {
    env,
    encoding: 'utf8',
    timeout: 600_000,
  });
  if (status !== 0 || stderr.includes('SCRIPT ERROR'))
    throw new Error(`Godot failed:\n${stderr.slice(-2000)}`);
}

/** For each frame and those beside it, a picture for each seed. */
async function drawImport(folder: string, each: Case): Promise<Map<number, Pixels[]>> {
  const { effect, loadOptions, losses } = await importFile(join(folder, `${stemOf(each)}.tscn`));
  for (const { key, reason } of losses) console.log(`${each.name} loses ${key}: ${reason}`);
  const world = createWorld(cpu());
  const loaded = await world.load(effect, loadOptions);
  const camera = frameView({ center: [0, 0], height: each.is3D ? METRES : SIDE }, 1);
  const pictures = new Map(FRAMES.flatMap((frame) => [-1, 0, 1].map((lag) => [frame + lag, [] as Pixels[]])));
  for (const seed of SEEDS) {
    const instance = world.spawn(loaded, { seed });
    for (const [frame, list] of pictures) {
      instance.seek((frame + (each.name.startsWith('CPU') ? CPU_LEAD : 0)) / 60);
      list.push(rasterize(world.sprites(), { width: SIDE, height: SIDE, camera, background: [0, 0, 0, 1] }));
    }
    instance.dispose();
  }
  world.dispose();
  return pictures;
}

async function compare(folder: string, each: Case): Promise<string[]> {
  const ours = await drawImport(folder, each);
  const faults: string[] = [];
  for (const frame of FRAMES) {
    const stem = join(folder, `${stemOf(each)}-${frame}`);
    const theirs = await decodeImage(readFileSync(`${stem}.png`));
    writeFileSync(`${stem}-iskra.png`, encodePng(ours.get(frame)![0]));
    if (theirs.data.every((byte, i) => i % 4 === 3 || !byte))
      faults.push(`frame ${frame}: Godot drew nothing`);
    ['red', 'green', 'blue'].forEach((color, channel) => {
      const near = [-1, 0, 1].map((lag) => measure(ours.get(frame + lag)!, channel));
      faults.push(
        ...differences(measure([theirs], channel), near).map((fault) => `frame ${frame}, ${color}: ${fault}`),
      );
    });
  }
  return faults;
}

async function run(pattern = ''): Promise<boolean> {
  const cases = CASES.filter(({ name }) => new RegExp(pattern, 'i').test(name));
  if (cases.length === 0) throw new Error('no case has such a name');
  const folder = mkdtempSync(join(tmpdir(), 'iskra-godot-'));
  runGodot(folder, cases);
  let failed = 0;
  for (const each of cases) {
    const faults = await compare(folder, each);
    if (faults.length === 0) continue;
    failed++;
    console.log(
      `${each.name}\n${faults
        .slice(0, 4)
        .map((fault) => `  ${fault}`)
        .join('\n')}`,
    );
  }
  console.log(`${cases.length - failed} of ${cases.length} scenes look as in Godot.`);
  if (failed) console.log(`The pictures of both are in ${folder}`);
  else rmSync(folder, { recursive: true });
  return failed === 0;
}

const passed = await run(process.argv[2]).catch((error: Error) => console.error(error.message));
process.exitCode = passed ? 0 : 1;
