import type { InstanceState } from '../instance-state.js';
import type { Journal } from './journal.js';

/** The most updates that wait. */
const CAPACITY = 16;

/** What an update has besides its uniforms, which follow. */
const UPDATE = {
  time: 0,
  previousTime: 1,
  tick: 2,
  previousTick: 3,
  revision: 4,
  paramsRevision: 5,
  moveLength: 6,
  move: 7,
  uniforms: 10,
} as const;

interface Owner {
  readonly journal: Journal | undefined;
  advanceTracks(): void;
}

/**
 * The updates of a sleeper that its emitters have yet to see. Among a thousand instances, most of an emitter's update
 * is spent waiting for memory, so several in a row cost little more than one.
 */
export class UpdateQueue {
  private readonly words: Float64Array;
  private readonly size: number;
  private count = 0;

  /** `turn` spreads the instances' work over the frames. */
  constructor(
    private readonly state: InstanceState,
    private readonly owner: Owner,
    private turn: number,
  ) {
    this.size = UPDATE.uniforms + state.uniforms.length;
    this.words = new Float64Array(CAPACITY * this.size);
  }

  /** Takes the update that the state has begun, unless the emitters are due to see it. */
  add(mayFinish: boolean): boolean {
    this.turn = (this.turn + 1) % CAPACITY;
    if (this.turn === 0 || (mayFinish && !this.owner.journal?.holdsLiving)) return false;
    this.save(this.count++);
    return true;
  }

  run(): void {
    const { count } = this;
    if (count === 0) return;
    this.count = 0;
    this.save(count);
    for (let i = 0; i < count; i++) {
      this.load(i);
      this.owner.advanceTracks();
    }
    this.load(count);
  }

  private save(place: number): void {
    const { words, state } = this;
    const { uniforms, move } = state;
    const at = place * this.size;
    words[at + UPDATE.time] = state.time;
    words[at + UPDATE.previousTime] = state.previousTime;
    words[at + UPDATE.tick] = state.tick;
    words[at + UPDATE.previousTick] = state.previousTick;
    words[at + UPDATE.revision] = state.revision;
    words[at + UPDATE.paramsRevision] = state.paramsRevision;
    words[at + UPDATE.moveLength] = state.moveLength;
    for (let i = 0; i < 3; i++) words[at + UPDATE.move + i] = move[i];
    for (let i = 0; i < uniforms.length; i++) words[at + UPDATE.uniforms + i] = uniforms[i];
  }

  private load(place: number): void {
    const { words, state } = this;
    const { uniforms, move } = state;
    const at = place * this.size;
    state.time = words[at + UPDATE.time];
    state.previousTime = words[at + UPDATE.previousTime];
    state.tick = words[at + UPDATE.tick];
    state.previousTick = words[at + UPDATE.previousTick];
    state.revision = words[at + UPDATE.revision] | 0;
    state.paramsRevision = words[at + UPDATE.paramsRevision] | 0;
    state.moveLength = words[at + UPDATE.moveLength];
    for (let i = 0; i < 3; i++) move[i] = words[at + UPDATE.move + i];
    for (let i = 0; i < uniforms.length; i++) uniforms[i] = words[at + UPDATE.uniforms + i];
  }
}
