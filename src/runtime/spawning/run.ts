/** Births in a row, evenly spaced in time and along the instance's move. */
export class Run {
  count = 0;
  time = 0.5;
  spacing = 0.5;
  /** How far along the present move the first birth lies, from 0 to 1. */
  share = 0.5;
  shareStep = 0.5;
  isBurst = false;
}

/** What the amounts of a schedule read of an instance. Their `time` counts from the word `replayedAt`. */
export interface ScheduleInputs {
  readonly uniforms: Float64Array;
}

export interface RunSink {
  /** The run is used again, so it must not be kept. */
  takeRun(run: Run): void;
}

export interface BurstCounter {
  /** Counts `rounds` bursts of `count` births that are dead by now. */
  passBursts(count: number, rounds: number): void;
}
