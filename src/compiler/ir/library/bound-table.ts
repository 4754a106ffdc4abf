// Reads a table that is bound when the effect is loaded. See plan/bound-tables.ts.
import { HEADER_WORDS } from '../../../plan/bound-tables.js';
import { build, iadd } from '../builder.js';
import type { Graph, F32, Node, U32 } from '../graph.js';

export class BoundWords {
  private readonly first: number;

  /** `name` is the table's among the effect's textures, which `imagesOf` lists. */
  constructor(
    readonly graph: Graph,
    readonly name: string,
  ) {
    this.first = graph.data.textures.indexOf(name) * HEADER_WORDS;
  }

  /** A word of the header. The player makes it a constant, and takes it as 0 while the table is not there. */
  header<T extends 'f32' | 'u32'>(type: T, word: number): Node<T> {
    return this.graph.input(type, 'bound', this.first + 1 + word, 0);
  }

  /** The word at `place + offset`. The caller keeps that within the table. */
  at(place: U32, offset: U32 = 0): F32 {
    const start = this.graph.input('u32', 'bound', this.first, 0);
    return build('lookup', [iadd(place, iadd(start, offset))]) as F32;
  }
}
