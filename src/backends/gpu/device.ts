import type { Texture } from '../../render/texture.js';
import type { Dialect, StoreShape } from '../../codegen/shaders/dialect.js';
import type { KernelSource } from '../../codegen/shaders/kernels.js';
import type { DrawSource } from '../../codegen/shaders/sprites.js';
import type { List, Table } from './table.js';

export interface Resource {
  dispose(): void;
}

/** Records, one in each slot. */
export interface Store extends Resource {
  readonly slots: number;
  readonly shape: StoreShape;
}

/** A kernel run over the slots of a list. */
export interface Pass {
  kernel: Resource;
  list: List;
  store: Store;
  /** The parent's store, or for a reading the one that takes the results. */
  other?: Store;
  /** The rounds to run: `from` up to but not including `to`. */
  from: number;
  to: number;
}

/** A table on the GPU, and whatever else the API keeps for one user of it. */
export interface Channel extends Resource {
  /** What a recorded draw holds on to until it is submitted. Absent where a draw is done at once. */
  readonly heldBytes?: number;
  /** Uploads the table and runs the first `count` of the passes, or all, in order. */
  submit(table: Table, passes: readonly Pass[], count?: number): void;
  /** Copies records. An entry's slot is the target, and its first word of `tail` the source. */
  copy(table: Table, list: List, from: Store, to: Store): void;
}

export interface DrawProgram extends Resource {
  readonly source: DrawSource;
  /** Frees the buffers that have grown with the particles. */
  trim?(): void;
}

export interface Drawing {
  readonly program: Resource;
  readonly textures: readonly Resource[];
  readonly channel: Channel;
  readonly list: List;
  readonly store: Store | undefined;
  /** On a device that sorts by depth: the ranks to draw, where they are not all. */
  readonly range?: readonly [start: number, end: number];
}

/** What draws on white, if one of the drawings multiplies and the target may be clear. See backdrop.ts. */
export function backdropOf<Program extends Resource & { backdrop?: unknown }>(
  drawings: readonly Drawing[],
  { opaque }: { opaque?: boolean },
): Program['backdrop'] | undefined {
  if (opaque) return;
  for (const { program } of drawings) if ((program as Program).backdrop) return (program as Program).backdrop;
}

/** Brings the contents of a store to the host. */
export interface Readback {
  /** The words of every record, slot by slot. */
  read(store: Store): Promise<Uint32Array>;
  /** The same for a store of one layer. It takes longer, but the host never waits for the GPU. */
  readWithoutStalling(store: Store): Promise<Uint32Array>;
}

/** What a GPU API has to supply. Pools, rings, passes and shader bodies are the same for both. */
export interface Device {
  readonly name: 'webgl2' | 'webgpu';
  readonly dialect: Dialect;
  /** While it is lost nothing is asked of it, and what was made on it is of no use afterwards. */
  readonly isLost: boolean;
  /** A step writes to a second copy of the store, so it has to pass over every record in use. */
  readonly stepsIntoCopy: boolean;
  /** The most slots in a store of this shape, and the name of the limit that says so. */
  slotLimit(shape: StoreShape): { readonly slots: number; readonly name: string };
  readonly textureLimit: { readonly side: number; readonly name: string };

  createKernel(source: KernelSource): Promise<Resource>;
  createDrawProgram(source: DrawSource): Promise<Resource>;
  createTexture(texture: Texture): Resource;
  createStore(slots: number, shape: StoreShape): Store;
  createChannel(): Channel;
  /** Runs work that submits several times, where that is cheaper than each alone. */
  together?(work: () => void): void;
  /** Its code is fetched by the first call. */
  loadReadback(): Promise<Readback>;
  /** Frees what the device shares between effects. It is made again when needed. */
  release(): void;
}

export function lostError({ name }: Device): Error {
  return new Error(`the ${name} device is lost, so there is nothing to read`);
}
