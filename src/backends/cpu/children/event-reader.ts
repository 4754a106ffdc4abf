import type { EventType } from '../../../plan/plan.js';
import { TICK } from '../../../math/time.js';
import type { EventSink } from '../../../runtime/backend.js';
import type { Chain } from '../memory/pages.js';
import type { Watch, Watcher } from './event-scanner.js';

/** Finds the deaths and collisions of one emitter's particles in each tick. */
export class EventReader implements Watcher {
  private readonly outputs;
  private sink: EventSink | undefined;
  private tick = 0;

  constructor(
    private readonly watch: Watch,
    types: readonly EventType[],
  ) {
    const axesOf = (name: string): string[] => [0, 1, 2].map((axis) => name + axis);
    this.outputs = types.map((type, i) => ({
      type,
      passed: `passed${i}`,
      offset: `${type}Offset`,
      position: axesOf(`${type}Position`),
      velocity: axesOf(`${type}Velocity`),
    }));
  }

  report(chain: Chain, tick: number, sink: EventSink): void {
    this.tick = tick;
    this.sink = sink;
    this.watch.scan(chain, this);
    this.sink = undefined;
  }

  notice(watch: Watch): void {
    for (let i = 0; i < this.outputs.length; i++) {
      const { type, passed, offset, position, velocity } = this.outputs[i];
      const count = watch.get(passed);
      if (!(count > watch.advance(i, count)) || !this.sink?.wants(type)) continue;
      this.sink.take({
        type,
        index: watch.index,
        time: this.tick * TICK + watch.get(offset),
        position: vectorOf(watch, position),
        velocity: vectorOf(watch, velocity),
      });
    }
  }
}

/** Adding zero turns the -0 of a mirrored value into 0. */
function vectorOf(watch: Watch, [x, y, z]: readonly string[]): [number, number, number] {
  return [watch.get(x) + 0, watch.get(y) + 0, watch.get(z) + 0];
}
