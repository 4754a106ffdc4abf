import { effect, signal, type Signal } from '@preact/signals';

/** A signal that outlasts a reload, where the browser allows storage. */
export function remembered<T extends number | boolean>(name: string, initial: T): Signal<T> {
  const key = `iskra.layout.${name}`;
  const value = signal(initial);
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(key) ?? 'null');
    if (typeof stored === typeof initial) value.value = stored as T;
  } catch {
    // It starts from its default.
  }
  effect(() => {
    const stored = JSON.stringify(value.value);
    try {
      if (value.value === initial) localStorage.removeItem(key);
      else localStorage.setItem(key, stored);
    } catch {
      // It lasts until the page closes.
    }
  });
  return value;
}
