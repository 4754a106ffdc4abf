import type { DrawFile } from '../../compiler/schema/draw.js';
import type { Blend } from '../shared/types.js';
import type { Runtime } from './runtimes.js';
import type { Settings } from './settings.js';

const ALPHAS = ['startColorAlpha', 'startColorVarianceAlpha', 'finishColorAlpha', 'finishColorVarianceAlpha'];

export interface Blending {
  readonly draw: Pick<DrawFile, 'blend' | 'material'>;
  /** The particle's alpha is raised to this: to 1 where the blend factors pay no heed to it. */
  readonly leastAlpha: number;
}

/** One step of a byte. A particle with no alpha is not drawn, though some factors show it at its brightest. */
const FAINTEST = 0.004;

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

/** On an opaque screen, whose alpha is 1. */
const ON_OPAQUE = new Map([
  ['DST_ALPHA', 'ONE'],
  ['ONE_MINUS_DST_ALPHA', 'ZERO'],
  ['SRC_ALPHA_SATURATE', 'ZERO'],
]);

/** The pairs that are a blend of ours, for a source whose colour is multiplied by its alpha once. */
const EXACT = new Map<string, Blend>([
  ['ONE, ONE_MINUS_SRC_ALPHA', 'alpha'],
  ['ONE, ONE', 'add'],
  ['DST_COLOR, ONE_MINUS_SRC_ALPHA', 'multiply'],
  ['ONE, ONE_MINUS_SRC_COLOR', 'screen'],
  ['ONE_MINUS_DST_COLOR, ONE', 'screen'],
]);

/**
 * What a source factor multiplies that colour by, as a material says it. The first is for a player that has
 * multiplied it by the particle's alpha already. The others lack that alpha, which `SRC_ALPHA` brings.
 */
const SHARES: Partial<Record<string, readonly [string, string]>> = {
  ZERO: ['0', '0'],
  ONE: ['', 'texel.a / max(color.a, 1e-6)'],
  SRC_ALPHA: ['color.a', 'texel.a'],
  ONE_MINUS_SRC_ALPHA: ['(1 - color.a)', '(1 - color.a) * texel.a / max(color.a, 1e-6)'],
};

function blendingOf2010(settings: Settings): Blending {
  const reason = 'in 2010 this meant the factors ONE_MINUS_SRC_ALPHA, ONE; the nearest blend is "add"';
  settings.lose('blendAdditive', 'approximated', reason);
  // Under those factors an alpha of 0 is fully bright, where under "add" it would be invisible.
  return { draw: { blend: 'add' }, leastAlpha: +ALPHAS.every((name) => settings.number(name) === 0) };
}

export function blending(settings: Settings, runtime: Runtime): Blending {
  const isAdditive = settings.number('blendAdditive') !== 0;
  if (!settings.has('blendFuncSource') && !settings.has('blendFuncDestination'))
    return isAdditive ? blendingOf2010(settings) : { draw: { blend: 'alpha' }, leastAlpha: 0 };
  const written = [
    factor(settings, 'blendFuncSource', 'ONE'),
    factor(settings, 'blendFuncDestination', 'ONE_MINUS_SRC_ALPHA'),
  ];
  const [source, destination] = written.map((name) => ON_OPAQUE.get(name) ?? name);
  const fades = runtime.premultipliesColor(written[0], written[1]);
  const isByAlpha = source in SHARES && destination !== 'ONE_MINUS_SRC_COLOR';
  const exact = EXACT.get(`${isByAlpha ? 'ONE' : source}, ${destination}`);
  const blend = exact ?? nearest(source, destination);
  const ignoresAlpha = !fades && blend !== 'alpha' && !written.join().includes('SRC_ALPHA');
  if (!exact)
    settings.lose(
      source in SHARES ? 'blendFuncDestination' : 'blendFuncSource',
      'approximated',
      `no blend has the factors ${written.join(', ')} of blendFuncSource and blendFuncDestination; the nearest is "${blend}"` +
        (ignoresAlpha ? ", with the colour's alpha at 1, as these factors ignore it" : ''),
    );
  if (!exact || (ignoresAlpha && source !== 'ZERO')) return { draw: { blend }, leastAlpha: +ignoresAlpha };

  const hasFullAlpha = ALPHAS.every((name, i) => settings.number(name) === (i % 2 ? 0 : 1));
  const share = SHARES[isByAlpha ? source : 'ONE']?.[fades || hasFullAlpha ? 0 : 1];
  if (!share) return { draw: { blend }, leastAlpha: 0 };
  return {
    draw: { blend, material: [{ type: 'shade', value: `vec4(color.rgb * ${share}, color.a)` }] },
    leastAlpha: share.includes('/') ? FAINTEST : 0,
  };
}

function factor(settings: Settings, name: string, absent: string): string {
  if (!settings.has(name)) return absent;
  const code = settings.number(name);
  return FACTORS.get(code) ?? String(code);
}

function nearest(source: string, destination: string): Blend {
  if (source === 'ONE_MINUS_DST_COLOR' || destination === 'ONE_MINUS_SRC_COLOR') return 'screen';
  if (destination === 'ONE') return 'add';
  return source === 'DST_COLOR' || destination === 'SRC_COLOR' ? 'multiply' : 'alpha';
}
