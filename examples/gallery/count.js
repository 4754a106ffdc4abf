import { byId, create } from './dom.js';

const SHORTEST_WAIT_MS = 250;

/** Shows how many particles live until `signal` aborts. A reading is dear, so slow ones come less often. */
export async function showCount({ effect, instance }, signal) {
  while (!signal.aborted) {
    const began = performance.now();
    // A reading fails if the device is lost or the player disposed meanwhile; the last figures then stand.
    const reading = document.hidden ? undefined : await instance.read().catch(() => undefined);
    if (reading && !signal.aborted) {
      const counts = reading.emitters.map(({ particles }) => particles.length);
      byId('count').textContent = counts.reduce((sum, count) => sum + count, 0).toLocaleString('en');
      byId('emitters').replaceChildren(
        ...effect.emitters.flatMap(({ name, backend }, i) => [
          create('dt', {}, name),
          create('dd', {}, `${backend} · ${counts[i].toLocaleString('en')}`),
        ]),
      );
    }
    const wait = Math.max(SHORTEST_WAIT_MS, 9 * (performance.now() - began));
    await new Promise((resolve) => setTimeout(resolve, Math.min(wait, 2000)));
  }
}
