import { SPAN } from '../../../plan/layout.js';
import type { Heap } from '../memory/heap.js';
import { runOnce } from './jobs.js';
import { REQUEST } from '../../../codegen/memory-layout.js';
import type { Kernel } from './machine.js';

/** Small enough to stay in the first-level cache between being written and being run. */
const REQUESTS = 256;
const SPAN_BYTES = 8192;

const REQUEST_WORDS = REQUEST.bytes / 4;

/** Collects the births of one emitter, over all instances, and runs them four at a time. */
export class BirthQueue {
  /** Counts the runs of the kernel, so that a chain can tell whether it has births waiting. */
  batch = 0;
  private readonly requests: number;
  private readonly spans: number;
  private readonly spansEnd: number;
  private waiting = 0;
  /** The span that requests refer to, and where the next one goes. */
  private span = 0;
  private nextSpan: number;

  constructor(
    private readonly heap: Heap,
    private readonly kernel: Kernel,
    spanWords: number,
  ) {
    const spanBytes = Math.max(SPAN_BYTES, spanWords * 4);
    this.requests = heap.require(REQUESTS * REQUEST.bytes);
    this.spans = this.nextSpan = heap.require(spanBytes);
    this.spansEnd = this.spans + spanBytes;
  }

  /** Makes `span` the one that the next requests refer to. */
  useSpan(span: Float64Array): void {
    if (this.nextSpan + span.length * 4 > this.spansEnd) this.flush();
    if (this.waiting === 0) this.nextSpan = this.spans;
    this.span = this.nextSpan;
    this.nextSpan += span.length * 4;
    this.heap.write(this.span, span, SPAN.firstFloat);
  }

  /** Makes the next requests refer to a parent particle, or to a span that is in the heap already. */
  useAddress(address: number): void {
    this.span = address;
  }

  /** Requests `count` births with consecutive ordinals, into consecutive lanes from `target` on. */
  request(uniforms: number, ordinal: number, target: number, count: number): void {
    if (this.waiting + count > REQUESTS) this.flush();
    const { span } = this;
    const memory = this.heap.integers;
    let at = (this.requests >> 2) + this.waiting * REQUEST_WORDS;
    for (let i = 0; i < count; i++, at += REQUEST_WORDS) {
      memory[at + REQUEST.span / 4] = span;
      memory[at + REQUEST.uniforms / 4] = uniforms;
      memory[at + REQUEST.argument / 4] = ordinal + i;
      memory[at + REQUEST.target / 4] = target + i * 4;
    }
    this.waiting += count;
  }

  flush(): void {
    const { waiting } = this;
    if (waiting === 0) return;
    // The last group is filled up with its last request, which then writes the same record again.
    const memory = this.heap.integers;
    const first = this.requests >> 2;
    for (let at = first + waiting * REQUEST_WORDS; at < first + ((waiting + 3) & ~3) * REQUEST_WORDS; at++) {
      memory[at] = memory[at - REQUEST_WORDS];
    }
    runOnce(this.kernel, this.heap, 0, this.requests, waiting);
    this.waiting = 0;
    this.batch++;
  }
}
