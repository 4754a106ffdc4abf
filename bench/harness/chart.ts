import type { Figure } from './suite.js';

const [WIDTH, LEFT, RIGHT, TOP, UNIFORMS] = [720, 210, 56, 44, 26];
const COLORS = {
  paper: '#17171a',
  ink: '#e8e6e3',
  faint: '#8b8a92',
  grid: '#2e2e34',
  own: '#ff9a48',
  peer: '#6f7390',
};

const label = (value: number): string => Number(value.toPrecision(value < 100 ? 2 : 3)).toLocaleString('en');

/** Costs that span powers of ten, as an SVG: a dot for each median, on a line from its least sample to its greatest. */
export function drawChart(title: string, figures: readonly Figure[]): string {
  const rows = [...figures].sort((a, b) => a.value - b.value);
  const decades = Math.ceil(Math.log10(Math.max(...rows.flatMap(({ samples }) => samples))));
  const bottom = TOP + rows.length * UNIFORMS;
  const x = (value: number): number =>
    Math.round(LEFT + (Math.log10(Math.max(1, value)) / decades) * (WIDTH - LEFT - RIGHT));
  const grid = Array.from({ length: decades + 1 }, (_, decade) => [
    `<path d="M${x(10 ** decade)} ${TOP}V${bottom}" stroke="${COLORS.grid}"/>`,
    `<text x="${x(10 ** decade)}" y="${bottom + 18}" fill="${COLORS.faint}" text-anchor="middle">${label(10 ** decade)}</text>`,
  ]);
  const marks = rows.map(({ name, value, samples }, row) => {
    const y = TOP + (row + 0.5) * UNIFORMS;
    const color = name.startsWith('Iskra') ? COLORS.own : COLORS.peer;
    const [least, most] = [x(Math.min(...samples)), x(Math.max(...samples))];
    return [
      `<text x="${LEFT - 12}" y="${y + 4}" text-anchor="end">${name}</text>`,
      `<path d="M${least} ${y}H${most}" stroke="${color}" stroke-width="2"/>`,
      `<circle cx="${x(value)}" cy="${y}" r="5" fill="${color}"/>`,
      `<text x="${most + 10}" y="${y + 4}">${label(value)}</text>`,
    ];
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${bottom + 32}" font-family="sans-serif" font-size="13" fill="${COLORS.ink}">`,
    `<rect width="100%" height="100%" rx="8" fill="${COLORS.paper}"/>`,
    `<text x="16" y="26" font-weight="bold">${title}</text>`,
    ...grid.flat(),
    ...marks.flat(),
    '</svg>\n',
  ].join('\n');
}
