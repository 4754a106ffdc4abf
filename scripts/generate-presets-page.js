// Remakes the tables of docs/presets.md, and their pictures. With names of presets, it remakes only their pictures.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { GROUPS } from './preset-groups.js';
import { jobOf } from './scene-sheet/job.js';
import { withStudio } from './scene-sheet/studio.js';

const PAGE = 'docs/presets.md';
const GENERATED = /(<!-- Made by `npm run pictures`.*-->\n)[^]*(<!-- End of what is made. -->)/;
const SIDE = 160;

const nameOf = (entry) => entry.split('@')[0];
const read = (name) => JSON.parse(readFileSync(`presets/${name}.json`, 'utf8'));
const shown = (value) =>
  typeof value === 'number' ? value : `\`${Array.isArray(value) ? `[${value.join(', ')}]` : value}\``;

function describeParam([name, { default: value, min, max, description }]) {
  const limits = min === undefined || max === undefined ? '' : `; ${shown(min)} to ${shown(max)}`;
  const meaning = description
    ? `: ${description[0].toLowerCase()}${description.slice(1).replace(/\.$/, '')}`
    : '';
  return `\`${name}\` (${shown(value)}${limits})${meaning}`;
}

function rowOf(name) {
  const { description, params = {} } = read(name);
  return `| ![${name}](images/${name}.png) | \`${name}\`<br>${description} | ${Object.entries(params).map(describeParam).join('<br>')} |\n`;
}

const tableOf = ({ title, entries }) =>
  `\n## ${title}\n\n<!-- prettier-ignore -->\n| Picture | Preset | Params (default; limits) |\n| --- | --- | --- |\n` +
  entries.map(nameOf).map(rowOf).join('');

async function writePicture(shoot, entry, { isFlat, isDark }) {
  const { name, file, shots, ...job } = jobOf(entry, {
    times: `${read(nameOf(entry)).still ?? 1}`,
    sides: '20',
  });
  const width = isDark ? 2 * SIDE : SIDE;
  // Twice the size, as the renderer does not smooth edges.
  const [pair] = await shoot(file, {
    ...job,
    shots: [shots[isFlat ? 1 : 0]],
    width: 2 * width,
    height: 2 * SIDE,
  });
  const halves = await Promise.all(
    pair.slice(0, isDark ? 1 : 2).map((png) => sharp(png).resize(width).toBuffer()),
  );
  await sharp({ create: { width: 2 * SIDE, height: SIDE, channels: 3, background: '#000' } })
    .composite(halves.map((input, i) => ({ input, left: i * SIDE, top: 0 })))
    .removeAlpha()
    .png({ compressionLevel: 9, adaptiveFiltering: true })
    .toFile(`docs/images/${name}.png`);
}

const listed = GROUPS.flatMap(({ entries }) => entries.map(nameOf));
const missing = readdirSync('presets').filter(
  (file) => !file.startsWith('ascii-') && !listed.includes(file.replace('.json', '')),
);
if (missing.length > 0) throw new Error(`scripts/preset-groups.js lacks ${missing.join(', ')}`);

const tables = GROUPS.map(tableOf).join('');
writeFileSync(
  PAGE,
  readFileSync(PAGE, 'utf8').replace(GENERATED, (_, start, end) => `${start}${tables}\n${end}`),
);

const wanted = process.argv.length > 2 ? process.argv.slice(2) : listed;
await withStudio(async (shoot) => {
  for (const group of GROUPS)
    for (const entry of group.entries)
      if (wanted.includes(nameOf(entry))) await writePicture(shoot, entry, group);
});
