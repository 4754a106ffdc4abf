import { quote } from '../../messages/wording.js';
import type { LoopMode } from './modes.js';

/** A change of rhythm by less than this share goes unremarked. */
const NOTICEABLE = 0.1;

const LOOP_MODES: Partial<Record<LoopMode, string>> = {
  drop: 'is over once the effect has warmed up, so the loop leaves it out',
  stand: 'would pile up if it were repeated, so it plays once and dissolves at the end of the loop',
};

const seconds = (time: number, digits = 3): string => `${Number(time.toPrecision(digits))} s`;

const isNoticeable = (was: number, is: number): boolean => Math.abs(is / was - 1) > NOTICEABLE;

/** Tells people what a loop has changed, each thing once. */
export class Notes {
  private readonly told = new Set<string>();

  constructor(private readonly note: (text: string) => void = () => {}) {}

  loopMode(name: string, loopMode: LoopMode): void {
    if (LOOP_MODES[loopMode]) this.tell(`${quote(name)} ${LOOP_MODES[loopMode]}`);
  }

  droppedOneOff(name: string, kind: string): void {
    this.tell(`a one-off ${kind} of ${quote(name)} ${LOOP_MODES.drop}`);
  }

  retimedBirths(name: string, was: number, is: number): void {
    if (isNoticeable(was, is))
      this.tell(
        `${quote(name)} has births every ${seconds(is)} in place of ${seconds(was)}, to fit the loop`,
      );
  }

  retimedWave(name: string, was: number, is: number): void {
    if (isNoticeable(was, is))
      this.tell(
        `a cycle of ${quote(name)} takes ${seconds(is)} in place of ${seconds(was)}, to fit the loop`,
      );
  }

  repeatsBirths(name: string, from: number, to: number): void {
    const span = `from ${seconds(from)} to ${seconds(to)}`;
    this.tell(`the births of ${quote(name)} change with time, and the loop repeats those ${span}`);
  }

  swings(name: string, from: number, to: number): void {
    const span = `between ${seconds(from, 5)} and ${seconds(to, 5)}`;
    this.tell(`${quote(name)} does not come round in the loop's duration, so its time swings ${span}`);
  }

  private tell(text: string): void {
    if (!this.told.has(text)) this.note(text);
    this.told.add(text);
  }
}
