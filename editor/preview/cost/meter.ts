import { signal } from '@preact/signals';
import { messageOf } from 'iskra/tools';
import { time } from '../../state.js';
import { revision } from '../effect/load.js';
import { seekCost } from '../effect/seek-cost.js';
import { LONGEST_SEEK } from '../stage/stall.js';
import { drawnRevision, isSettling } from '../stage/status.js';
import { BUDGET, thinning, versionWithin, type Version } from '../stage/version.js';
import { isPlaying } from '../timeline/transport.js';
import { Probe, type Cost } from './probe.js';

/** Between two emitters, and between two rounds of them all. Longer after a reading that took long. */
const PAUSE_MS = { emitter: 30, round: 500, timesTheWork: 4 };
/** A reading seeks several times, so it gives up sooner than the preview does. */
const LONGEST_PROBE_SEEK = LONGEST_SEEK.slow / 10;

/** Measures the emitters in turn, while no edit is on its way. */
export class Meter {
  /** By the emitters' names. Text says why one is not measured. */
  readonly costs = signal<ReadonlyMap<string, Cost | string>>(new Map());
  readonly isSample = signal(false);
  private probes: Probe[] = [];
  private version: Version | undefined;
  private key = '';
  private next = 0;
  /** The emitters of a round are all measured at the moment at which it began. */
  private moment = 0;
  private timer = setTimeout(() => void this.step());
  private isDisposed = false;

  dispose(): void {
    this.isDisposed = true;
    clearTimeout(this.timer);
    this.dropProbes();
  }

  private dropProbes(): void {
    for (const probe of this.probes.splice(0)) probe?.dispose();
  }

  private async step(): Promise<void> {
    const start = performance.now();
    await this.measureNext();
    if (this.isDisposed) return this.dropProbes();
    const pause = Math.max(
      PAUSE_MS[this.next === 0 ? 'round' : 'emitter'],
      PAUSE_MS.timesTheWork * (performance.now() - start),
    );
    this.timer = setTimeout(() => void this.step(), pause);
  }

  private async measureNext(): Promise<void> {
    const latest = revision.peek();
    const key = `${latest?.serial} ${thinning.peek()}`;
    if (key !== this.key) {
      this.dropProbes();
      [this.key, this.next, this.version] = [key, 0, undefined];
      this.costs.value = new Map();
    }
    if (!latest || drawnRevision.peek() !== latest.serial || isSettling.peek() || document.hidden) return;
    const version = (this.version ??= await versionWithin(latest, BUDGET.slow));
    this.isSample.value = version.population !== undefined;
    const place = this.next;
    if (place >= version.lanes.length) return;
    if (place === 0 || !isPlaying.peek()) this.moment = time.peek();
    const cost = await this.costOf(version, place).catch(messageOf);
    this.costs.value = new Map(this.costs.peek()).set(version.lanes[place].name, cost);
    this.next = (place + 1) % version.lanes.length;
  }

  private async costOf(version: Version, place: number): Promise<Cost | string> {
    const { compiled, lanes, shares } = version;
    if (seekCost(compiled.plan, lanes, shares, this.moment) > LONGEST_PROBE_SEEK)
      return 'It would stall the page. Go to an earlier time.';
    return (this.probes[place] ??= await Probe.create(version, place)).measure(this.moment);
  }
}
