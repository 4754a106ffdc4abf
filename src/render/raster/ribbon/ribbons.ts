import type { SpriteBatch } from '../../batches.js';
import type { Projector } from '../projector.js';
import type { Frame } from '../quad.js';
import { Rib } from './rib.js';
import { SegmentFiller } from './segment-filler.js';
import { StripLayer } from './strip-layer.js';

/** Pixels. A shorter segment has no direction to speak of, and is passed over. */
const SHORTEST = 1e-3;

class Segment {
  readonly from = new Rib();
  readonly to = new Rib();
  readonly heading = { x: 0, y: 0 };
}

/** Walks the strips of a batch. A segment is filled once the next is known, since they share a rib. */
export class Ribbons {
  private readonly layer: StripLayer;
  private readonly filler: SegmentFiller;
  private readonly segments = [new Segment(), new Segment()];

  constructor(target: Float32Array, width: number, height: number) {
    this.layer = new StripLayer(target, width * height);
    this.filler = new SegmentFiller(this.layer, width, height);
  }

  draw(batch: SpriteBatch, frame: Frame, projector: Projector): void {
    const { layer, filler, segments } = this;
    const joins = batch.joins as Uint8Array;
    layer.open(batch.blend, batch.brightness !== undefined);
    let waiting: Segment | undefined;
    for (let i = 0; i < batch.count; i++) {
      const next = segments[waiting === segments[0] ? 1 : 0];
      const { from, to, heading } = next;
      const isJoined =
        joins[i] && i + 1 < batch.count && from.read(batch, i, projector) && to.read(batch, i + 1, projector);
      if (isJoined) {
        const x = to.x - from.x;
        const y = (to.y - from.y) / from.aspect;
        const length = Math.sqrt(x * x + y * y);
        if (!(length > SHORTEST)) continue;
        heading.x = x / length;
        heading.y = y / length;
        from.turn(heading, (waiting ?? next).heading);
      }
      if (waiting) {
        waiting.to.turn(waiting.heading, (isJoined ? next : waiting).heading);
        filler.fill(waiting.from, waiting.to, frame.levels);
        if (!isJoined) layer.flush();
      }
      waiting = isJoined ? next : undefined;
    }
  }
}
