import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hasFfmpeg } from '../../scripts/ffmpeg.js';
import {
  type Codec,
  CODECS,
  containerArguments,
  encodingArguments,
} from '../../src/cli/bake/video/codecs.js';
import { packageFolder } from '../harness/paths.js';
import { interleave } from '../harness/rounds.js';
import { atMost, figure, type Figure, ratio } from '../harness/suite.js';

const MAIN = join(packageFolder, 'dist/cli/main.js');
const CLIP = { width: 640, height: 480, fps: 30 };
const CAMPFIRE = `campfire --duration 4 --loop --size ${CLIP.width}x${CLIP.height} --fps ${CLIP.fps}`;
/** Prints the most kilobytes that the process held, with its workers but without ffmpeg. */
const PRINT_PEAK = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

/** The seconds that a program takes. Its stdin and stdout are files of its folder. */
async function time(
  cwd: string,
  [program, ...args]: string[],
  files: { from?: string; to?: string } = {},
): Promise<number> {
  const stdin = files.from ? openSync(join(cwd, files.from), 'r') : 'ignore';
  const stdout = files.to ? openSync(join(cwd, files.to), 'w') : 'ignore';
  const start = performance.now();
  const [status] = await once(spawn(program, args, { cwd, stdio: [stdin, stdout, 'inherit'] }), 'exit');
  const seconds = (performance.now() - start) / 1000;
  for (const file of [stdin, stdout]) if (file !== 'ignore') closeSync(file);
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed`);
  return seconds;
}

const bake = (options: string, ...nodeOptions: string[]): string[] => [
  process.execPath,
  ...nodeOptions,
  MAIN,
  'bake',
  ...options.split(' '),
];

async function measureCodec(cwd: string, rounds: number, ending: string, codec: Codec): Promise<Figure[]> {
  const options = `${CAMPFIRE} --background ${ending === 'mp4' ? 'black' : 'transparent'}`;
  const encode = [
    'ffmpeg',
    ...encodingArguments(codec, CLIP),
    ...containerArguments(codec, join(cwd, 'apart')),
  ];
  const [streamed, apart] = await interleave(rounds, [
    () => time(cwd, bake(`${options} -o streamed.${ending}`)),
    async () =>
      (await time(cwd, bake(`${options} -o -`), { to: 'raw' })) + (await time(cwd, encode, { from: 'raw' })),
  ]);
  return [
    figure(`${codec.name}, baked`, streamed, 's'),
    figure(`${codec.name}, drawn and then encoded`, apart, 's'),
    ratio(`${codec.name}, baked against drawn and then encoded`, streamed, apart, atMost(1.2)),
  ];
}

async function measureMemory(cwd: string, label: string, output: string): Promise<Figure[]> {
  const peakOf = async (seconds: number) => {
    const options = `sparks -o ${output} --duration ${seconds} --size 256x256 --workers 2`;
    await time(cwd, bake(options, '--import', PRINT_PEAK), { to: 'peak' });
    return [Number(readFileSync(join(cwd, 'peak'), 'utf8')) / 1024];
  };
  const [short, long] = [await peakOf(60), await peakOf(600)];
  return [
    figure(`Peak memory, ${label} of 1,800 frames`, short, 'MB'),
    figure(`Peak memory, ${label} of 18,000 frames`, long, 'MB'),
    // A tenth allows for when garbage happens to be collected.
    ratio(`Peak memory, ${label} of ten times the length`, long, short, atMost(1.1)),
  ];
}

export async function measureVideos(rounds: number): Promise<Figure[]> {
  if (!hasFfmpeg()) {
    console.error('There is no ffmpeg on the PATH, so videos are left out.');
    return [];
  }
  const cwd = mkdtempSync(join(tmpdir(), 'iskra-video-'));
  try {
    const figures: Figure[] = [];
    for (const [ending, codec] of Object.entries(CODECS))
      figures.push(...(await measureCodec(cwd, rounds, ending, codec)));
    return [...figures, ...(await measureMemory(cwd, 'a video', 'long.mp4'))];
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
