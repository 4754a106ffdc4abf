import { quote } from '../../messages/wording.js';
import type { PlayOptions } from './options.js';
import type { PlayerBackend } from './painters/painter.js';
import type { ParamValue } from '../../plan/params.js';

function parseParams(text: string): Record<string, ParamValue> {
  try {
    const params = JSON.parse(text);
    if (params?.constructor === Object) return params;
  } catch {
    // The message below shows the right form, which the parser's would not.
  }
  throw new RangeError(`params must be a JSON object such as {"heat": 2}, but is ${quote(text)}`);
}

function parseSeed(text: string): number {
  if (Number.isFinite(Number(text))) return Number(text);
  throw new RangeError(`seed must be a number, but is ${quote(text)}`);
}

/** An empty attribute counts as absent. */
export function optionsOf(element: Element): PlayOptions {
  const text = (name: string): string | undefined => element.getAttribute(name)?.trim() || undefined;
  return {
    backend: text('backend') as PlayerBackend | undefined,
    background: text('background'),
    seed: parseSeed(text('seed') ?? '0'),
    params: parseParams(text('params') ?? '{}'),
    paused: element.hasAttribute('paused'),
  };
}
