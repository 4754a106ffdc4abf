import { quantile } from './rounds.js';
import type { Setting } from './setting.js';
import type { Figure } from './suite.js';

const { format } = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

export function formatSetting({ hardware, system, versions, rounds }: Setting): string {
  return [
    `${hardware}; ${system}`,
    Object.entries(versions)
      .map((entry) => entry.join(' '))
      .join(', '),
    `A time is the median of ${rounds} interleaved rounds; the quartiles are in brackets.`,
  ].join('\n');
}

export function formatFigures(figures: Figure[]): string {
  const rows = figures.map(({ name, value, unit, samples, targets }) => [
    name,
    format(value),
    unit,
    samples.length > 1 ? `[${format(quantile(samples, 0.25))} to ${format(quantile(samples, 0.75))}]` : '',
    targets
      .map(({ relation, limit, met }) => `${relation} ${format(limit)}: ${met ? 'met' : 'MISSED'}`)
      .join('; '),
  ]);
  const width = (column: number) => Math.max(...rows.map((row) => row[column].length));
  const pad = (cell: string, column: number) =>
    column === 1 ? cell.padStart(width(column)) : cell.padEnd(width(column));
  return rows.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd()).join('\n');
}

export function formatTally(figures: Figure[]): string {
  const targets = figures.flatMap((figure) => figure.targets);
  return `${targets.filter((target) => target.met).length} of ${targets.length} targets met.`;
}
