import { effect, signal, type Signal } from '@preact/signals';

/** A signal that outlasts a reload, where the browser allows storage. */
function remembered<T extends number | boolean>(name: string, initial: T): Signal<T> {
  const key = `iskra.layout.${name}`;
  const value = signal(initial);
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(key) ?? 'null');
    if (typeof stored === typeof initial) value.value = stored as T;
  } catch {
    // The layout starts from its defaults.
  }
  effect(() => {
    const stored = JSON.stringify(value.value);
    try {
      if (value.value === initial) localStorage.removeItem(key);
      else localStorage.setItem(key, stored);
    } catch {
      // The layout lasts until the page closes.
    }
  });
  return value;
}

export interface PaneWidth {
  pixels: Signal<number>;
  initial: number;
  min: number;
  max: number;
}

function paneWidth(name: string, initial: number, min: number, max: number): PaneWidth {
  return { pixels: remembered(name, initial), initial, min, max };
}

const isWide = innerWidth >= 1700;

export const formsWidth = paneWidth('forms', isWide ? 340 : 304, 280, 520);
export const textWidth = paneWidth('text', isWide ? 500 : 340, 260, 900);
export const isTextShown = remembered<boolean>('textShown', true);
