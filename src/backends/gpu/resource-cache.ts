import type { Device, Resource } from './device.js';

type Keep = (resource: Resource) => void;

interface Entry {
  readonly made: Promise<unknown>;
  readonly resources: readonly Resource[];
  users: number;
}

const caches = new WeakMap<Device, Map<string, Entry>>();
const ids = new WeakMap<object, number>();
let lastId = 0;

/** Stands in a key for an object that is too large to write out, such as an image. */
export function idOf(object: object): number {
  if (!ids.has(object)) ids.set(object, ++lastId);
  return ids.get(object) as number;
}

/**
 * Calls `make` unless what it made for an equal key is still in use on the device. `keep` gets the caller's share,
 * and the last share to be disposed frees it.
 */
export function cached<Made>(
  device: Device,
  key: unknown,
  keep: Keep,
  make: (keep: Keep) => Promise<Made>,
): Promise<Made> {
  const entries = caches.get(device) ?? new Map<string, Entry>();
  const [text, resources] = [JSON.stringify(key), [] as Resource[]];
  const entry = entries.get(text) ?? { made: make((made) => resources.push(made)), resources, users: 0 };
  caches.set(device, entries.set(text, entry));
  entry.users++;
  let isHeld = true;
  keep({
    dispose() {
      if (isHeld && --entry.users === 0) {
        entries.delete(text);
        for (const resource of entry.resources) resource.dispose();
      }
      isHeld = false;
    },
  });
  return entry.made as Promise<Made>;
}
