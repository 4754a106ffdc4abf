import { Stage, type F32, type Graph, type Node } from '../ir/graph.js';
import type { Vector } from '../ir/library/vector.js';

/** The words of a particle that change from tick to tick. Those that nothing reads get no place in the record. */
export class State {
  readonly words: Node<'f32'>[] = [];
  /** What the birth program writes to each word. */
  readonly initial = new Map<F32, F32>();
  /** What the step program writes to each word, once the particle is born. */
  readonly next = new Map<F32, F32>();

  constructor(private readonly graph: Graph) {}

  word(): F32 {
    // A negative word offset is a placeholder until the record is laid out.
    const word = this.graph.input('f32', 'record', -1 - this.words.length, Stage.particle);
    this.words.push(word);
    return word;
  }

  vector(): Vector {
    return [this.word(), this.word(), this.word()];
  }

  /** Sets the initial and the next values of `words`. Entries that are not state are ignored. */
  define(words: Vector, initial: Vector, next: Vector): void {
    words.forEach((word, i) => {
      this.initial.set(word, initial[i]);
      this.next.set(word, next[i]);
    });
  }
}
