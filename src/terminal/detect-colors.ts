// Node's getColorDepth and supports-color both take an empty CI for a set one, and miss today's terminals.
import type { ColorDepth } from '../cells/cell-buffer.js';

const BY_LEVEL: readonly ColorDepth[] = ['none', '16', '256', 'truecolor'];

/** Over ssh, TERM is all that arrives. The first match counts, and any other name has 16 colours. */
const BY_TERM: readonly (readonly [RegExp, ColorDepth])[] = [
  [/^(unknown|vt52)?$|-(m|mono)$/, 'none'],
  [/^(alacritty|contour|foot|rio|wezterm)|kitty|ghostty|-direct|truecolor|24bit/, 'truecolor'],
  [/256|^(tmux|putty|mintty|konsole|gnome|vte)/, '256'],
];

function depthOfTerminal({ env, platform }: NodeJS.Process): ColorDepth {
  const { COLORTERM = '', TERM = '', TERM_PROGRAM = '', WT_SESSION } = env;
  if (TERM === 'dumb') return 'none';
  // Every console since Windows 10 has 24 bits. WT_SESSION is Windows Terminal, seen from WSL.
  if (platform === 'win32' || WT_SESSION || /^(truecolor|24bit)$/i.test(COLORTERM)) return 'truecolor';
  if (/^(iTerm\.app|vscode|WezTerm|ghostty)$/.test(TERM_PROGRAM)) return 'truecolor';
  if (TERM_PROGRAM === 'Apple_Terminal') return '256';
  const depth = BY_TERM.find(([names]) => names.test(TERM.toLowerCase()))?.[1] ?? '16';
  return depth === 'none' && COLORTERM ? '16' : depth;
}

/** The colours that standard output can show. `FORCE_COLOR` wins over `NO_COLOR`, as in Node itself. */
export function detectColors(): ColorDepth {
  const { process } = globalThis;
  // The terminals that pages embed have 24 bits.
  if (!process?.stdout) return 'truecolor';
  const { FORCE_COLOR, NO_COLOR } = process.env;
  if (FORCE_COLOR && /^\d+$/.test(FORCE_COLOR)) return BY_LEVEL[Math.min(3, Number(FORCE_COLOR))];
  if (FORCE_COLOR === 'false' || (NO_COLOR && !FORCE_COLOR)) return 'none';
  const depth = process.stdout.isTTY ? depthOfTerminal(process) : 'none';
  return depth === 'none' && FORCE_COLOR ? '16' : depth;
}
