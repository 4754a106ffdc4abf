// Draws a row for each file of another engine, at several moments, and counts what the imports lose.
import { statSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { Command } from 'commander';
import sharp, { type OverlayOptions } from 'sharp';
import { type ImportedFile, importFile, listFile } from '../src/cli/import/import-file.js';
import { listUnder } from '../src/cli/import/project-on-disk.js';
import { cpu, createWorld } from '../src/entries/index.js';
import { type Camera, frameView, rasterize, type View } from '../src/entries/raster.js';
import { UnknownFormatError } from '../src/importers/source.js';
import { compose, fromEuler, multiply } from '../src/math/matrix.js';
import { isEffectName, isForeignName } from '../src/tools/protocol.js';

interface Flags {
  output: string;
  times: string;
  size: string;
  root?: string;
  only?: string;
  each?: boolean;
  front?: boolean;
  quiet?: boolean;
}

const LABEL_HEIGHT = 18;
const ROWS = 8;
/** Dark, but light enough for black smoke to show. */
const BACKGROUND = [0.12, 0.13, 0.16, 1] as const;
const THREE_QUARTERS = compose(undefined, fromEuler([22, -32, 0]));

function cameraFor(view: View, depth: number, isFlat: boolean): Camera {
  const camera = frameView(view, 1);
  if (isFlat) return camera;
  const [x, y] = view.center;
  return { ...camera, view: multiply(THREE_QUARTERS, compose([-x, -y, -depth])) };
}

async function drawRow(imported: ImportedFile, { times, size, front }: Flags): Promise<Uint8Array[]> {
  const world = createWorld(cpu());
  const effect = await world.load(imported.effect, imported.loadOptions);
  world.spawn(effect);
  const side = Number(size);
  const pictures = times.split(',').map((time) => {
    world.update(Number(time) - world.time);
    const sprites = world.sprites();
    const depths = sprites.flatMap(({ z, count }) => [...z.subarray(0, count)]).sort((a, b) => a - b);
    const isFlat = front || depths[0] === depths.at(-1);
    const camera = cameraFor(effect.view, depths[depths.length >> 1], isFlat);
    return new Uint8Array(
      rasterize(sprites, { width: side, height: side, camera, background: BACKGROUND }).data,
    );
  });
  world.dispose();
  return pictures;
}

function labelOf(text: string, width: number): Buffer {
  const escaped = text.replace(
    /[^\w ./:,-]/gu,
    (character) => `&#${Math.max(32, character.codePointAt(0)!)};`,
  );
  const line = `<text x="4" y="13" font-family="sans-serif" font-size="12" fill="#fff">${escaped}</text>`;
  return Buffer.from(`<svg width="${width}" height="${LABEL_HEIGHT}">${line}</svg>`);
}

async function writeSheets(rows: { label: string; pictures: Uint8Array[] }[], flags: Flags): Promise<void> {
  const side = Number(flags.size);
  const [width, step] = [(side + 2) * flags.times.split(',').length, side + LABEL_HEIGHT];
  for (let first = 0; first < rows.length; first += ROWS) {
    const page = rows.slice(first, first + ROWS);
    const parts = page.flatMap(({ label, pictures }, row): OverlayOptions[] => [
      { input: labelOf(label, width), left: 0, top: row * step },
      ...pictures.map((data, column) => ({
        input: Buffer.from(data),
        raw: { width: side, height: side, channels: 4 as const },
        left: column * (side + 2),
        top: row * step + LABEL_HEIGHT,
      })),
    ]);
    const sheet = sharp({ create: { width, height: page.length * step, channels: 3, background: '#000' } });
    const path = first ? flags.output.replace(/(\.png)?$/, `-${first / ROWS + 1}.png`) : flags.output;
    writeFileSync(path, await sheet.composite(parts).png().toBuffer());
    console.log(`Wrote ${path}`);
  }
}

function filesAt(place: string, only = ''): string[] {
  if (!statSync(place).isDirectory()) return [place];
  const names = [...listUnder(place).keys()].filter((name) => isForeignName(name) || isEffectName(name));
  return names
    .filter((name) => new RegExp(only, 'i').test(name))
    .sort()
    .map((name) => join(place, name));
}

async function run(places: string[], flags: Flags): Promise<void> {
  const rows = [];
  const reasons = new Map<string, number>();
  let [whole, failed] = [0, 0];
  const fail = (name: string, error: unknown): [] => {
    if (error instanceof UnknownFormatError) return [];
    failed++;
    console.log(`${name}: FAILED: ${(error as Error).message}`);
    return [];
  };
  for (const place of places) {
    for (const file of filesAt(place, flags.only)) {
      const { root } = flags;
      const shown = relative(file === place ? dirname(place) : place, file);
      const names = flags.each ? await listFile(file, { root }).catch((error) => fail(shown, error)) : [''];
      for (const effect of names) {
        const name = names.length > 1 ? `${shown}: ${effect}` : shown;
        try {
          const imported = await importFile(file, { root, effects: effect ? [effect] : undefined });
          const { losses } = imported;
          const counts = `${imported.effect.emitters.length} emitters, ${losses.length} losses`;
          rows.push({ label: `${name.slice(-110)}: ${counts}`, pictures: await drawRow(imported, flags) });
          console.log(`${name}: ${counts}`);
          if (!flags.quiet)
            for (const { key, kind, reason } of losses) console.log(`  ${key}: ${kind}: ${reason}`);
          if (losses.length === 0) whole++;
          for (const reason of new Set(losses.map((loss) => loss.reason.replace(/"[^"]*"/g, '"…"'))))
            reasons.set(reason, (reasons.get(reason) ?? 0) + 1);
        } catch (error) {
          fail(name, error);
        }
      }
    }
  }
  console.log(
    `\n${whole} of ${rows.length} import with no loss, and ${failed} more fail. The commonest losses:`,
  );
  for (const [reason, count] of [...reasons].sort((a, b) => b[1] - a[1]).slice(0, 15))
    console.log(`${String(count).padStart(4)}  ${reason}`);
  await writeSheets(rows, flags);
}

await new Command('npm run contact-sheet --')
  .description('Draws files of other engines, 3D ones from a three-quarter view, and counts their losses.')
  .argument('<places...>', 'files, or folders to search')
  .requiredOption('-o, --output <file.png>', `the first sheet; after ${ROWS} rows come file-2.png and so on`)
  .option('--times <seconds>', 'the moments, in order', '0.1,0.3,0.6,1,2,4')
  .option('--size <pixels>', 'the side of a picture', '180')
  .option('--root <dir>', "the imports' root")
  .option('--only <pattern>', 'takes the paths that match this regular expression')
  .option('--each', 'a row for each effect of a file')
  .option('--front', 'looks down -z, as the players do')
  .option('--quiet', 'does not print each loss')
  .action(run)
  .parseAsync();
