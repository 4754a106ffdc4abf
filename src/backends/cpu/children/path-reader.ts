import { TICK } from '../../../math/time.js';
import type { PathSegment } from '../../../runtime/cells.js';
import type { Chain } from '../memory/pages.js';
import { withinTick, type EventScanner, type ScanVisitor } from './event-scanner.js';

/** Tells cell emitters where the particles of one emitter go in each tick. */
export class PathReader implements ScanVisitor {
  private readonly segment: PathSegment = {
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
  private listener: ((segment: PathSegment) => void) | undefined;
  private tick = 0;

  constructor(private readonly scanner: EventScanner) {}

  report(chain: Chain, tick: number, listener: (segment: PathSegment) => void): void {
    this.tick = tick;
    this.listener = listener;
    this.scanner.scan(chain, this);
    this.listener = undefined;
  }

  notice(scanner: EventScanner): void {
    const { segment, tick } = this;
    // No particle is older than its instance, whatever an untrusted plan says. Time 0 is the end of tick -1.
    const ticks = Math.max(1, Math.min(scanner.get('passed0'), tick + 2)) || 1;
    scanner.advance(0, ticks);
    segment.index = scanner.index;
    segment.birthTime = (tick - ticks + 1) * TICK + withinTick(scanner.get('birthOffset'));
    segment.from = Math.max(tick * TICK, segment.birthTime);
    segment.to = Math.max(
      segment.from,
      Math.min((tick + 1) * TICK, segment.birthTime + (scanner.get('end') || 0)),
    );
    segment.isLast = scanner.get('isLast') === 1;
    segment.fromX = scanner.get('from0');
    segment.fromY = scanner.get('from1');
    segment.toX = scanner.get('to0');
    segment.toY = scanner.get('to1');
    this.listener?.(segment);
  }
}
