// Builds a plan's vertex or pixel program into a kernel's graph.
import type { Graph, Term, Value } from '../../../codegen/spans/graph.js';
import { MAX_TEXTURES, SCENE_WORDS, TEXTURE_WORDS, type DrawPrograms } from '../../../plan/draw.js';
import { OPERATIONS, type Type } from '../../../plan/operations.js';
import {
  isConstant,
  numbered,
  type Input,
  type Instruction,
  type Operand,
  type Program,
} from '../../../plan/program.js';
import { JOB, SCENE } from '../layout.js';
import { sample, type Sampling } from './sample.js';

/** Gives an output by its name. */
export type Outputs = (name: string) => Value;

const textureAt = ({ job }: Graph, number: number): Value => job.load(JOB.textures + number * 4);

/** A word of the `scene` source. No host scales or tints a picture. */
export function sceneWord(graph: Graph, offset: number): Value {
  const { sizeScale, tint } = SCENE_WORDS;
  const isOne = offset === sizeScale || (offset >= tint && offset < tint + 4);
  return isOne ? graph.constant(1) : graph.word(SCENE + offset * 4);
}

export function inline(
  graph: Graph,
  program: Program,
  read: (input: Input) => Term,
  samplings: readonly Sampling[] = [],
  readCopy?: (texture: number, step: readonly Value[]) => Value[],
): Outputs {
  const values: Value[] = [];
  const valueOf = (operand: Operand, type: Type): Value =>
    isConstant(operand) ? graph.constant(operand, type) : values[operand.id];
  const texels = new Map<string, Value[]>();

  const build = ({ op, type, input, operands }: Instruction): Value => {
    if (op === 'input') return graph.constant(read(input as Input), type);
    const terms = operands.map((operand, i) => valueOf(operand, OPERATIONS[op].operands[i]));
    switch (op) {
      case 'sample': {
        const [{ immediate: channel }, u, v, level] = terms;
        const texture = channel >> 2;
        const key = [texture, u.id, v.id, level.id].join();
        if (readCopy && texture >= MAX_TEXTURES) return readCopy(texture, [u, v])[channel & 3];
        if (!texels.has(key))
          texels.set(key, sample(samplings[texture], textureAt(graph, texture), [u, v], level));
        return (texels.get(key) as Value[])[channel & 3];
      }
      case 'lookup': {
        const place = terms[0]
          .toFloat()
          .clamp(0, graph.job.load(JOB.dataEnd))
          .add(2 ** 23);
        return graph.job.load(JOB.data).iadd(place.and(0x7fffff).shl(2)).load();
      }
      // A picture holds sRGB.
      case 'toTarget':
        return terms[0];
      case 'march':
      case 'traceMap':
        return graph.constant(0);
      default:
        return graph.apply(op, ...terms);
    }
  };
  for (const instruction of program.instructions) values[instruction.id] = build(instruction);
  return (name) => valueOf(program.outputs[name].value, program.outputs[name].type);
}

/** A sprite's columns, and for a strip, the bytes to each neighbour and a number that joined sprites share. */
export const spriteBytes = ({ columns, neighbours }: DrawPrograms): number =>
  (columns.length + neighbours.length + 1) * 4;

/** The names of what a vertex passes to its pixels. */
export const passedOf = ({ varyings, flats }: DrawPrograms): string[] => [
  ...numbered('varying', varyings),
  ...numbered('flat', flats),
];

/** The vertex program. `read` gives the words of its sprite, its neighbours and its corner. */
export function inlineVertex(
  graph: Graph,
  { vertex }: DrawPrograms,
  margin: number,
  read: (input: Input) => Term,
): Outputs {
  return inline(graph, vertex, (input) => {
    const { source, offset } = input;
    if (source === 'texture')
      return textureAt(graph, Math.floor(offset / TEXTURE_WORDS)).load((offset % TEXTURE_WORDS) * 4);
    if (source !== 'scene') return read(input);
    return offset === SCENE_WORDS.margin ? margin : sceneWord(graph, offset);
  });
}
