import type { Pass, Resource, Store } from './device.js';
import type { List } from './table.js';

/** The passes of one submission. Their objects serve again in the next. */
export class PassList {
  readonly passes: Pass[] = [];
  count = 0;

  add(kernel: Resource | undefined, list: List, store?: Store, other?: Store, from = 0, to = 0): void {
    if (!kernel || !store || !list.items) return;
    const pass = (this.passes[this.count++] ??= { kernel, list, store, other, from, to });
    pass.kernel = kernel;
    pass.list = list;
    pass.store = store;
    pass.other = other;
    pass.from = from;
    pass.to = to;
  }
}
