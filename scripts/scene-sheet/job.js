// Reads an effect with its settings, such as `explosion@y=1@power=2`.
import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';

/** The moments, as shares of an effect's `still`. */
const SHARES = [0.3, 0.6, 1, 1.6, 2.6];
const PITCHES = [8, 14, 8, 8, 35];

const numbers = (list) => list.split(',').map(Number);

/** Five shots or those of `times`, and after the middle one a flat one. */
export function jobOf(argument, flags) {
  const [name, ...settings] = argument.split('@');
  const file = name.endsWith('.json') ? name : `presets/${name}.json`;
  if (!existsSync(file)) throw new Error(`there is no file ${file}`);
  const {
    times = flags.times,
    sides = flags.sides,
    y = 0,
    move = 0,
    zoom = 1,
    figure,
    ...params
  } = Object.fromEntries(settings.map((setting) => setting.split('=')));
  const { still = 1 } = parse(readFileSync(file, 'utf8')) ?? {};
  const moments = times ? numbers(times).sort((a, b) => a - b) : SHARES.map((share) => share * still);
  const turns = numbers(sides);
  const shots = moments.map((time, i) => ({
    time,
    side: turns[i % turns.length],
    pitch: PITCHES[i % PITCHES.length],
  }));
  const middle = moments.length >> 1;
  shots.splice(middle + 1, 0, { time: moments[middle] });
  for (const [key, text] of Object.entries(params))
    params[key] = text.startsWith('#') ? text : text.includes(',') ? numbers(text) : Number(text);
  return { name, file, shots, params, y: +y, move: +move, zoom: +zoom, figureAt: figure && +figure };
}
