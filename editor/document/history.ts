import { batch, computed, signal } from '@preact/signals';

const MOST_STEPS = 500;
/** Of all steps together. Each is a whole text, and one with embedded files would soon fill the tab's memory. */
const MOST_CHARACTERS = 200_000_000;

/** The latest steps that are within the limits. */
function trimmed(steps: readonly string[]): readonly string[] {
  let characters = 0;
  const excess = steps.findLastIndex(({ length }) => (characters += length) > MOST_CHARACTERS);
  return steps.slice(excess + 1).slice(-MOST_STEPS);
}

/** A text with its earlier and undone versions. Changes in a row that name the same group are one step. */
export class History {
  readonly #text = signal('');
  readonly #past = signal<readonly string[]>([]);
  readonly #future = signal<readonly string[]>([]);
  #group: object | undefined;
  /** What could be redone before the present step began. */
  #formerFuture: readonly string[] = [];

  readonly text = computed(() => this.#text.value);
  readonly canUndo = computed(() => this.#past.value.length > 0);
  readonly canRedo = computed(() => this.#future.value.length > 0);

  change(text: string, group?: object): void {
    const before = this.#text.peek();
    if (text === before) return;
    const continues = group !== undefined && group === this.#group;
    const past = continues ? this.#past.peek() : trimmed([...this.#past.peek(), before]);
    if (!continues) this.#formerFuture = this.#future.peek();
    // A drag that ends where it began leaves nothing to undo, and takes nothing from redo.
    if (past.at(-1) === text) this.#set(past.slice(0, -1), text, this.#formerFuture);
    else this.#set(past, text, [], group);
  }

  reset(text: string): void {
    this.#set([], text, []);
  }

  undo(): void {
    const past = this.#past.peek();
    if (past.length > 0)
      this.#set(past.slice(0, -1), past.at(-1)!, [this.#text.peek(), ...this.#future.peek()]);
  }

  redo(): void {
    const [next, ...future] = this.#future.peek();
    if (next !== undefined) this.#set([...this.#past.peek(), this.#text.peek()], next, future);
  }

  #set(past: readonly string[], text: string, future: readonly string[], group?: object): void {
    this.#group = group;
    batch(() => {
      this.#past.value = past;
      this.#text.value = text;
      this.#future.value = future;
    });
  }
}
