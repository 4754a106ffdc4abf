import { INSTANT } from '../math/time.js';
import { Birth } from './birth.js';

function inTimeOrder(a: Birth, b: Birth): number {
  return Math.abs(a.time - b.time) > INSTANT
    ? a.time - b.time
    : a.parentIndex - b.parentIndex || a.number - b.number;
}

/** Births that are known before their time, or out of order. Its entries are pooled. */
export class BirthQueue {
  private readonly births: Birth[] = [];
  private readonly spare: Birth[] = [];
  private isSorted = true;

  get isEmpty(): boolean {
    return this.births.length === 0;
  }

  add(birth: Birth): void {
    const last = this.births.at(-1);
    if (last && inTimeOrder(last, birth) > 0) this.isSorted = false;
    this.births.push((this.spare.pop() ?? new Birth()).copy(birth));
  }

  inOrder(): readonly Birth[] {
    if (!this.isSorted) this.births.sort(inTimeOrder);
    this.isSorted = true;
    return this.births;
  }

  /** Removes the first `count` of `inOrder()`. */
  remove(count: number): void {
    const { births, spare } = this;
    for (let i = 0; i < count; i++) spare.push(births[i]);
    for (let i = count; i < births.length; i++) births[i - count] = births[i];
    for (let i = 0; i < count; i++) births.pop();
  }

  clear(): void {
    this.births.length = this.spare.length = 0;
  }
}
