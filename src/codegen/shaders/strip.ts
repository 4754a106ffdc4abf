import { NEIGHBOUR_WORDS } from '../../plan/draw.js';
import type { Dialect } from './dialect.js';
import { fetchSprite, type Corners, type SpriteSource } from './fetch-sprite.js';

const IS_JOINED = NEIGHBOUR_WORDS - 1;

/** Fetches the point at one end of a segment of a strip, and those of its neighbours that the vertex program reads. */
export function stripCorners(dialect: Dialect, source: SpriteSource): Corners {
  const { declare } = dialect;
  const { columns, neighbours, vertex } = source.programs;
  // The points of a particle that has several are all of one item, whose words need loading only once.
  const isOneItem = source.points > 1;
  const [first, count] = isOneItem ? ['part', `${source.points}u`] : ['number', 'job.z'];
  const own = fetchSprite(dialect, source, isOneItem ? 'number' : 'point', ['alive', 'link', ...columns]);
  const wordsRead = vertex.instructions.flatMap(({ input }) =>
    input?.source === 'neighbour' ? input.offset : [],
  );
  const nameOf = (step: number, word: number): string =>
    `neighbour${step < 0 ? 'Back' : ''}${Math.abs(step)}_${word}`;

  const fetchNeighbour = (step: number): string => {
    const firstWord = neighbours.indexOf(step) * NEIGHBOUR_WORDS;
    const words = wordsRead.map((word) => word - firstWord).filter((word) => word >= 0 && word < IS_JOINED);
    const known = words.filter((word) => word < columns.length);
    const other = fetchSprite(dialect, source, 'neighbour', [
      'alive',
      'link',
      ...known.map((word) => columns[word]),
    ]);
    return `${[...words, IS_JOINED].map((word) => declare('f32', nameOf(step, word), '0.0')).join('\n')}
if (point + ${step >>> 0}u < ${count}) {
${declare('u32', 'neighbour', `point + ${step >>> 0}u`)}
${isOneItem ? declare('u32', 'argument', 'neighbour') : other.load}
${other.code}
${nameOf(step, IS_JOINED)} = f32(isAlive && head.w == instanceAt && ${other.value('link')} - neighbour == strand);
${known.map((word) => `${nameOf(step, word)} = ${other.value(columns[word])};`).join('\n')}
}`;
  };

  const otherEnd = dialect.select('corner < 2u', nameOf(1, IS_JOINED), nameOf(-1, IS_JOINED));
  return {
    code: `${declare('u32', 'point', `${first} + (corner >> 1u)`)}
${isOneItem ? declare('u32', 'argument', 'point') : ''}
${own.load}
${own.code}
${declare('u32', 'instanceAt', 'head.w')}
${declare('u32', 'strand', `${own.value('link')} - point`)}
${[...new Set([-1, 1, ...neighbours])].map(fetchNeighbour).join('\n')}`,
    isDrawn: `isAlive && point < ${count} && ${otherEnd} > 0.0`,
    read({ source: from, offset }) {
      if (from === 'sprite') return own.value(columns[offset]);
      if (from === 'corner') return offset ? 'f32(corner >> 1u)' : '(f32(corner & 1u) * 2.0 - 1.0)';
      return nameOf(neighbours[Math.floor(offset / NEIGHBOUR_WORDS)], offset % NEIGHBOUR_WORDS);
    },
  };
}
