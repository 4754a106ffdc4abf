declare module 'gifenc' {
  interface FrameOptions {
    palette?: readonly (readonly number[])[];
    /** In milliseconds. */
    delay: number;
    transparent: boolean;
    transparentIndex: number;
  }
  export function GIFEncoder(options: { auto: boolean }): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    bytes(): Uint8Array;
  };
  export function quantize(rgba: Uint8Array, colors: number): number[][];
}
