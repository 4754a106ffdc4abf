import { unknownName } from '../messages/wording.js';

type Listener = (event: never) => void;

/** Who listens to what. A listener may add and remove others while it is being called. */
export class Listeners<Type extends string> {
  private readonly byType: ReadonlyMap<string, Set<{ listener: Listener }>>;

  /** None is called once `isClosed` says so. */
  constructor(
    types: readonly Type[],
    private readonly isClosed = (): boolean => false,
  ) {
    this.byType = new Map(types.map((type) => [type, new Set()]));
  }

  /** Throws unless `add` can take these. */
  check(type: Type, listener: Listener): void {
    if (!this.byType.has(type))
      throw new RangeError(unknownName('event', String(type), [...this.byType.keys()]));
    if (typeof listener !== 'function') throw new TypeError('a listener must be a function');
  }

  /** Gives a function that removes it again. */
  add(type: Type, listener: Listener): () => void {
    this.check(type, listener);
    const [entries, entry] = [this.byType.get(type), { listener }];
    entries?.add(entry);
    return () => void entries?.delete(entry);
  }

  has(type: Type): boolean {
    return Boolean(this.byType.get(type)?.size);
  }

  /** What listeners throw goes into `errors`, so that none can keep an event from the others. */
  call(type: Type, event: unknown, errors: unknown[]): void {
    const entries = this.byType.get(type);
    if (!entries?.size) return;
    for (const entry of [...entries]) {
      try {
        if (entries.has(entry) && !this.isClosed()) entry.listener(event as never);
      } catch (error) {
        errors.push(error);
      }
    }
  }

  clear(): void {
    for (const entries of this.byType.values()) entries.clear();
  }
}

export function throwAll(errors: readonly unknown[] | undefined): void {
  if (errors?.length) throw errors.length > 1 ? new AggregateError(errors, 'callbacks failed') : errors[0];
}
