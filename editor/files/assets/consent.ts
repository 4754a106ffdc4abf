// An effect may be a stranger's, and a request tells its server who opened it, and when. So the user is asked first.
import { computed, signal } from '@preact/signals';
import { resolve } from 'iskra/tools';
import { opened } from '../../state.js';
import { isServed } from '../server.js';

/** By `--allow-network`. */
export const isAllAllowed = signal(false);

/** The effect came in a link, so nothing that the user allowed for their own effects holds for it. */
export const isFromLink = signal(false);

const consent = signal({ opening: 0, origins: [] as readonly string[] });
const openingWithFiles = signal(0);
const NONE: readonly string[] = [];

/** What the user allowed for one effect does not hold for the next. */
export const allowedOrigins = computed(() =>
  consent.value.opening === opened.value ? consent.value.origins : NONE,
);

export function allow(origins: readonly string[]): void {
  consent.value = { opening: opened.peek(), origins: [...allowedOrigins.peek(), ...origins] };
}

export const mayReadFiles = computed(() => !isFromLink.value || openingWithFiles.value === opened.value);

export function allowFiles(): void {
  openingWithFiles.value = opened.peek();
}

/** Where the page would fetch a texture from. With none, the name is a file's, or holds its own data. */
export function remoteUrlOf(name: string): URL | undefined {
  if (/^data:/i.test(name)) return undefined;
  try {
    const url = resolve(name, isServed ? 'file:///' : document.baseURI);
    const isBesidePage = url.origin === location.origin && !/^https?:/i.test(name);
    return /^https?:$/.test(url.protocol) && !isBesidePage ? url : undefined;
  } catch {
    // Reading it says that it is no URL.
    return undefined;
  }
}

export const isAllowed = ({ origin }: URL): boolean =>
  (isAllAllowed.value && !isFromLink.value) || allowedOrigins.value.includes(origin);
