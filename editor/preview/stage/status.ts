import { signal } from '@preact/signals';

// The preview's state, for the readout.

export const liveCount = signal(0);
/** What simulates the picture, such as `wasm` or `webgpu`. */
export const simulators = signal<readonly string[]>([]);
/** The whole effect's population, if fewer particles are shown. */
export const thinnedFrom = signal<number | undefined>(undefined);
/** A fault that is not the file's. */
export const fault = signal<string | undefined>(undefined);
/** The serial of the revision that was last drawn, once one has been. */
export const drawnRevision = signal<number | undefined>(undefined);
/** A draft is showing, or the picture has fewer pixels than it will have at rest. */
export const isSettling = signal(true);
