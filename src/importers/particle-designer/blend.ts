import type { DrawFile } from '../../compiler/schema/draw.js';
import type { Settings } from './settings.js';

type Blend = NonNullable<DrawFile['blend']>;

const ALPHAS = ['startColorAlpha', 'startColorVarianceAlpha', 'finishColorAlpha', 'finishColorVarianceAlpha'];

export interface Blending {
  readonly blend: Blend;
  /** The blend factors pay no heed to a particle's alpha. */
  readonly isOpaque?: boolean;
}

/** OpenGL's blend factors. */
const FACTORS = new Map([
  [0, 'ZERO'],
  [1, 'ONE'],
  [768, 'SRC_COLOR'],
  [769, 'ONE_MINUS_SRC_COLOR'],
  [770, 'SRC_ALPHA'],
  [771, 'ONE_MINUS_SRC_ALPHA'],
  [772, 'DST_ALPHA'],
  [773, 'ONE_MINUS_DST_ALPHA'],
  [774, 'DST_COLOR'],
  [775, 'ONE_MINUS_DST_COLOR'],
  [776, 'SRC_ALPHA_SATURATE'],
]);

const EXACT = new Map<string, Blend>([
  ['SRC_ALPHA, ONE_MINUS_SRC_ALPHA', 'alpha'],
  ['ONE, ONE_MINUS_SRC_ALPHA', 'alpha'],
  ['SRC_ALPHA, ONE', 'add'],
  ['DST_COLOR, ONE_MINUS_SRC_ALPHA', 'multiply'],
]);

export function blending(settings: Settings): Blending {
  const isAdditive = settings.number('blendAdditive') !== 0;
  if (!settings.has('blendFuncSource') && !settings.has('blendFuncDestination')) {
    if (!isAdditive) return { blend: 'alpha' };
    const reason = 'in 2010 this meant the factors ONE_MINUS_SRC_ALPHA, ONE; the nearest blend is "add"';
    settings.lose('blendAdditive', 'approximated', reason);
    // Under those factors an alpha of 0 is fully bright, where under "add" it would be invisible.
    return { blend: 'add', isOpaque: ALPHAS.every((name) => settings.number(name) === 0) };
  }
  const source = factor(settings, 'blendFuncSource', 'ONE');
  const destination = factor(settings, 'blendFuncDestination', 'ONE_MINUS_SRC_ALPHA');
  const pair = `${source}, ${destination}`;
  const exact = EXACT.get(pair);
  if (exact) return { blend: exact };

  const blend = nearest(source, destination);
  const isOpaque = blend !== 'alpha' && !pair.includes('SRC_ALPHA');
  settings.lose(
    source === 'SRC_ALPHA' ? 'blendFuncDestination' : 'blendFuncSource',
    'approximated',
    `no blend has the factors ${pair} of blendFuncSource and blendFuncDestination; the nearest is "${blend}"` +
      (isOpaque ? ", with the colour's alpha at 1, as these factors ignore it" : ''),
  );
  return { blend, isOpaque };
}

function factor(settings: Settings, name: string, absent: string): string {
  if (!settings.has(name)) return absent;
  const code = settings.number(name);
  return FACTORS.get(code) ?? String(code);
}

/** On an opaque screen, where DST_ALPHA is 1. */
function nearest(source: string, destination: string): Blend {
  if (source === 'ONE_MINUS_DST_COLOR' || destination === 'ONE_MINUS_SRC_COLOR') return 'screen';
  if (destination === 'ONE' || destination === 'DST_ALPHA') return 'add';
  return source === 'DST_COLOR' || destination === 'SRC_COLOR' ? 'multiply' : 'alpha';
}
