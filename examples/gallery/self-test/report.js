import { version } from '../../../package.json';

/** More would not fit in a bug, and most likely share a cause. */
const MOST_FAILURES = 40;

export const formatTime = (milliseconds) => `${Number(milliseconds.toPrecision(3))} ms`;

export function verdictOf({ state, passed, total, failures }) {
  if (state === 'absent') return 'not available';
  if (state === 'waiting') return 'not run';
  const failed = failures.length > 0 ? `, ${failures.length} failed` : '';
  return `${passed} of ${total} passed${failed}${state === 'done' ? '' : ` (${state})`}`;
}

function linesOf(result) {
  const { title, work, reason, adapter, limits, features, failures, figures } = result;
  const untold = failures.length - MOST_FAILURES;
  return [
    `${title}: ${verdictOf(result)}`,
    reason && `  ${reason}`,
    adapter && `  Adapter: ${adapter}`,
    ...failures.slice(0, MOST_FAILURES).map(({ title, message }) => `  FAILED ${title}: ${message}`),
    untold > 0 && `  and ${untold} more failures`,
    ...figures.map(
      ({ alive, milliseconds }) =>
        `  ${alive.toLocaleString('en')} particles: ${formatTime(milliseconds)} a frame, ${work}`,
    ),
    limits &&
      `  Limits: ${Object.entries(limits)
        .map((pair) => pair.join(' '))
        .join(', ')}`,
    features && `  Features: ${features.join(', ')}`,
  ].filter(Boolean);
}

/** Plain text, to paste into a bug. */
export function reportOf(results, match) {
  const head = [
    `Iskra ${version} self-test`,
    `Browser: ${navigator.userAgent}`,
    `Pixel ratio: ${devicePixelRatio}`,
    ...(match ? [`Only the cases with "${match}"`] : []),
  ];
  return [head, ...results.map(linesOf)].map((lines) => lines.join('\n')).join('\n\n');
}
