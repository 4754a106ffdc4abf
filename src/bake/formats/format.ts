import type { FrameRenderer } from '../frame-renderer.js';
import type { FormatLimits, Settings, Span } from '../settings.js';

/**
 * An output format. `sample` and `encode` do the work, and may run in any thread and in any order. Their results are
 * combined on one thread, by `conclude` and a `Joiner`.
 */
export interface Format<Piece = unknown, Sample = unknown, Shared = unknown> extends FormatLimits {
  /** Throws if the output would pass a limit. */
  check?(settings: Settings): void;
  /** A first pass over some frames of the clip, to choose what all frames must share, such as a palette. */
  readonly firstPass?: {
    sample(renderer: FrameRenderer, frame: number): Sample;
    conclude(samples: Sample[], settings: Settings): Shared;
  };
  /** The frames of one task, where they must be counted from the output's first frame. */
  spanLength?(settings: Settings): number;
  /** A frame's piece is the same whichever span it is part of. */
  readonly framesStandAlone?: boolean;
  /** Yields after each frame: a piece, or nothing if that takes more frames. */
  encode(
    renderer: FrameRenderer,
    span: Span,
    shared: Shared,
  ): Iterable<Piece | undefined> | AsyncIterable<Piece>;
}

/** Turns the pieces, in order, into the bytes of one file. */
export interface Joiner<Piece> {
  add(piece: Piece): Uint8Array;
  end(): Uint8Array;
  /** After `end`, the bytes to write over the first ones, where those hold the file's length. */
  header?(): Uint8Array;
}

export interface FileFormat<Piece = unknown, Sample = unknown, Shared = unknown> extends Format<
  Piece,
  Sample,
  Shared
> {
  join(settings: Settings): Joiner<Piece>;
}

/** For pieces that are bytes already. */
export const endingWith = (end: Uint8Array): Joiner<Uint8Array> => ({
  add: (piece) => piece,
  end: () => end,
});

/** How long a frame shows, in whole ticks. Rounding the times, and not the delays, keeps errors from adding up. */
export const ticksOf = (frame: number, fps: number, ticksPerSecond: number): number =>
  Math.round((ticksPerSecond * (frame + 1)) / fps) - Math.round((ticksPerSecond * frame) / fps);
