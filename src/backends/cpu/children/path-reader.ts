import { TICK } from '../../../math/time.js';
import type { Leg } from '../../../runtime/cells.js';
import type { Chain } from '../memory/pages.js';
import type { Watch, Watcher } from './event-scanner.js';

/** Tells cell emitters where the particles of one emitter go in each tick. */
export class LegReader implements Watcher {
  private readonly leg: Leg = {
    index: 0,
    birthTime: 0.5,
    from: 0.5,
    to: 0.5,
    isLast: false,
    fromX: 0.5,
    fromY: 0.5,
    toX: 0.5,
    toY: 0.5,
  };
  private listener: ((leg: Leg) => void) | undefined;
  private tick = 0;

  constructor(private readonly watch: Watch) {}

  report(chain: Chain, tick: number, listener: (leg: Leg) => void): void {
    this.tick = tick;
    this.listener = listener;
    this.watch.scan(chain, this);
    this.listener = undefined;
  }

  notice(watch: Watch): void {
    const { leg, tick } = this;
    const ticks = watch.get('passed0');
    watch.advance(0, ticks);
    leg.index = watch.index;
    leg.birthTime = (tick - ticks + 1) * TICK + watch.get('birthOffset');
    leg.from = Math.max(tick * TICK, leg.birthTime);
    leg.to = Math.max(leg.from, Math.min((tick + 1) * TICK, leg.birthTime + watch.get('end')));
    leg.isLast = watch.get('isLast') === 1;
    leg.fromX = watch.get('from0');
    leg.fromY = watch.get('from1');
    leg.toX = watch.get('to0');
    leg.toY = watch.get('to1');
    this.listener?.(leg);
  }
}
