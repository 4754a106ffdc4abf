import type { Texts } from '../../plan/texts.js';

/** The reverse of `textNameOf`. Undefined for any other name. */
export function textsIn(name: string): Texts | undefined {
  if (!name.startsWith('text:[')) return undefined;
  try {
    const [text, font] = JSON.parse(name.slice('text:'.length));
    return { text, font: font ?? undefined };
  } catch {
    return undefined;
  }
}
