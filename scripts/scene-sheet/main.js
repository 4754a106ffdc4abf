// Draws effects in a night scene and under a bright sky, at several moments and from several sides, as one sheet.
import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { Command } from 'commander';
import sharp from 'sharp';
import { jobOf } from './job.js';
import { withStudio } from './studio.js';

const LABEL_HEIGHT = 16;

function labelOf(text, width) {
  const line = `<text x="3" y="12" font-family="sans-serif" font-size="11" fill="#fff">${text.replace(/[<&]/g, '')}</text>`;
  return Buffer.from(`<svg width="${width}" height="${LABEL_HEIGHT}">${line}</svg>`);
}

async function run(effects, flags) {
  const size = Number(flags.size);
  const parts = [];
  let [width, top] = [0, 0];
  await withStudio(async (shoot) => {
    for (const argument of effects) {
      try {
        const { name, file, ...job } = jobOf(argument, flags);
        const pictures = await shoot(file, { ...job, width: size, height: size });
        for (const [column, { time, side }] of job.shots.entries()) {
          const left = column * (size + 2);
          const label = `${column ? '' : name} ${+time.toFixed(2)} s, ${side === undefined ? 'flat' : `${side}°`}`;
          parts.push({ input: labelOf(label, size), left, top });
          for (const [row, input] of pictures[column].entries())
            parts.push({ input, left, top: top + LABEL_HEIGHT + row * size });
          width = Math.max(width, left + size);
        }
        top += LABEL_HEIGHT + 2 * size;
      } catch (error) {
        console.error(`${argument}: ${error.message.replace(/\n +at .*/g, '')}`);
        process.exitCode = 1;
      }
    }
  });
  if (parts.length === 0) return;
  mkdirSync(dirname(flags.output), { recursive: true });
  await sharp({ create: { width, height: top, channels: 3, background: '#000' } })
    .composite(parts)
    .toFile(flags.output);
  console.log(`Wrote ${flags.output}`);
}

await new Command('npm run scene-sheet --')
  .description('Draws effects in three.js, by night and by day, beside a figure of 1.8 m.')
  .argument('<effects...>', 'presets or .json files, each with any settings, as in explosion@y=1@power=2')
  .requiredOption('-o, --output <file.png>', 'the sheet')
  .option('--times <seconds>', 'the moments (default: five about the effect\'s "still", or about 1 s)')
  .option('--sides <degrees>', 'where the camera stands at each moment', '0,40,20,90,150')
  .option('--size <pixels>', 'the side of a picture', '200')
  .addHelpText(
    'after',
    `
Settings:
  times, sides  as the options, for this effect
  y             metres above the ground
  move          metres a second along x
  zoom          how much closer than its view
  figure        the figure's x; 0 is in the effect
  any other     a param`,
  )
  .action(run)
  .parseAsync();
