import { UNIFORMS } from '../../plan/layout.js';
import type { EmitterPlan } from '../../plan/plan.js';
import type { Dialect } from './dialect.js';
import { findEntry, fromTable, isOccupied, shapeOf } from './kernels.js';
import { Printer } from './print.js';
import type { Program, Input } from '../../plan/program.js';
import type { DrawPlan, Mesh } from '../../plan/draw.js';

/** Where a draw program gets its sprites: an emitter's store, or a batch of the CPU's that lies in the table. */
export interface SpriteSource extends Pick<DrawPlan, 'blend' | 'sort' | 'points' | 'programs'> {
  readonly label: string;
  /** Gives the columns of `programs`. */
  readonly program: Program;
  /** The `texture` source, which is printed as constants. */
  readonly textureWords: readonly number[];
  readonly emitter?: EmitterPlan;
  readonly mesh?: Mesh;
  /** Where the effect's params lie in the scene block, if they have found room. An entry's `tail.x` says whether to use them. */
  readonly sharedParams?: number;
  /** For a batch: the vec4s that one sprite takes, from the address in `tail.y` on. */
  readonly vec4s?: number;
  /** Prints one axis of the point that positions are measured from. Default: the scene's `eye`. */
  eye?(axis: number): string;
}

export interface Sprite {
  /** Finds the item's entry, and loads the words that `code` reads. */
  readonly load: string;
  /** Works the outputs out, and declares the bool `isAlive`. */
  readonly code: string;
  value(output: string): string;
}

/** Shader text that finds what one corner of a primitive reads. */
export interface Corners {
  readonly code: string;
  readonly isDrawn: string;
  /** A word of the sources `sprite`, `neighbour` or `corner`. */
  read(input: Input): string;
  /** Default: one of quads. */
  readonly instance?: Instance;
}

/** What one instance of a draw call holds: `copies` of a quad or a mesh, each of so many `vertices` and `indices`. */
export interface Instance {
  readonly copies: number;
  readonly vertices: number;
  readonly indices: number;
  /** The vec4fs of a vertex of `mesh`, which holds all the copies. */
  readonly attributes: readonly string[];
  readonly mesh?: Mesh;
}

export const PLACE = ['alive', 'position0', 'position1', 'position2'];

/** The `wanted` outputs of the sprite program, for the item that the u32 variable `number` names. */
export function fetchSprite(
  dialect: Dialect,
  source: SpriteSource,
  number: string,
  wanted = ['alive', ...source.programs.columns],
): Sprite {
  const { emitter, sharedParams, vec4s, eye = (axis) => `scene.eye[${axis}]` } = source;
  const printer = new Printer(dialect);
  const { code, value } = printer.print(source.program, wanted);
  const isAlive = dialect.declare(
    'bool',
    'isAlive',
    `${emitter ? isOccupied(printer, emitter) : 'true'} && ${value('alive')}`,
  );
  // The program measures from the instance's anchor. Two points that lie close together have an exact difference.
  const positions = new Map(
    PLACE.slice(1).map((name, axis) => [
      name,
      emitter &&
        wanted.includes(name) &&
        `(${value(name)} + (asFloat(${printer.word('uniforms', UNIFORMS.anchor + axis)}) - ${eye(axis)}))`,
    ]),
  );
  const uniformsVec4 = (vec4: number): string => {
    const own = fromTable('head.w')(vec4);
    const param = vec4 - UNIFORMS.params / 4;
    return sharedParams === undefined || param < 0
      ? own
      : dialect.select('tail.x != 0u', `asBits4(scene.params[${sharedParams + param}])`, own);
  };
  const load = [
    findEntry(dialect, number),
    printer.declare('uniforms', uniformsVec4),
    printer.declare('span', fromTable(`tail.y + item * ${vec4s}u`)),
    emitter
      ? printer.declare('record', (layer) => dialect.load('record', shapeOf(emitter), layer, 'slot'))
      : '',
  ];
  return {
    load: load.join('\n'),
    code: `${code}\n${isAlive}`,
    value: (name) => positions.get(name) || value(name),
  };
}

/** Corners that all read one sprite. `cornerWord` prints a word of the `corner` source. */
export function cornersOfOne(
  dialect: Dialect,
  source: SpriteSource,
  cornerWord: (word: number) => string,
): Corners {
  const { load, code, value } = fetchSprite(dialect, source, 'number');
  return {
    code: `${load}\n${code}`,
    isDrawn: 'isAlive',
    read: ({ source: from, offset }) =>
      from === 'sprite' ? value(source.programs.columns[offset]) : cornerWord(offset),
  };
}
