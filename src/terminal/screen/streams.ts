// The parts of Node's streams that a screen uses, spelt out so that the package's types stand without Node's.

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- as Node declares it
export type Listener = (value: any) => void;

export interface Emitter {
  on(event: string, listener: Listener): unknown;
  off(event: string, listener: Listener): unknown;
}

export interface ScreenInput extends Emitter {
  isTTY?: boolean;
  isRaw?: boolean;
  readableFlowing?: boolean | null;
  setRawMode?(isRaw: boolean): unknown;
  resume(): unknown;
  pause(): unknown;
}

export interface ScreenOutput extends Emitter {
  columns?: number;
  rows?: number;
  write(data: string | Uint8Array, done?: () => void): unknown;
}
