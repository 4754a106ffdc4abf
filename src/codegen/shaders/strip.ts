import { NEIGHBOUR_WORDS } from '../../plan/draw.js';
import type { Dialect } from './dialect.js';
import { fetchSprite, PLACE, type Corners, type Sprite, type SpriteSource } from './fetch-sprite.js';

const IS_JOINED = NEIGHBOUR_WORDS - 1;

const nameOf = (step: number, word: number): string =>
  `neighbour${step < 0 ? 'Back' : ''}${Math.abs(step)}_${word}`;

const positionOf = ({ value }: Sprite): string => `vec3f(${PLACE.slice(1).map(value)})`;

/** Moves `point` on to the next living item, for the corners at the second end. The dead keep their slots. */
function findEnd(dialect: Dialect, source: SpriteSource): string {
  const { load, code } = fetchSprite(dialect, source, 'point', ['alive']);
  return `while (corner > 1u && point < job.z) {
${load}
${code}
if (point == number) { isDrawn = isAlive; }
if (!isDrawn || (isAlive && point > number)) { break; }
point++;
}`;
}

/** Fetches the point at one end of a segment of a strip, and those of its neighbours that the vertex program reads. */
export function stripCorners(dialect: Dialect, source: SpriteSource): Corners {
  const { declare } = dialect;
  const { columns, neighbours, vertex } = source.programs;
  // The points of a particle that has several are all of one item, whose words need loading only once.
  const isOneItem = source.points > 1;
  const count = isOneItem ? `${source.points}u` : 'job.z';
  const always = [...PLACE, 'link'];
  const own = fetchSprite(dialect, source, isOneItem ? 'number' : 'point', [...always, 'size0', ...columns]);
  const wordsRead = vertex.instructions.flatMap(({ input }) =>
    input?.source === 'neighbour' ? input.offset : [],
  );
  const wordsOf = (step: number): number[] =>
    wordsRead
      .map((word) => word - neighbours.indexOf(step) * NEIGHBOUR_WORDS)
      .filter((word) => word >= 0 && word < IS_JOINED);
  const columnsOf = (step: number): number[] => wordsOf(step).filter((word) => word < columns.length);

  /** One walk finds all the neighbours on a side. */
  const walk = (way: number): string => {
    const steps = [...new Set([way, ...neighbours])].filter((step) => step < 0 === way < 0);
    const wanted = steps.flatMap(columnsOf).map((word) => columns[word]);
    const other = fetchSprite(dialect, source, 'neighbour', [...always, ...wanted]);
    const take = (step: number): string => `${nameOf(step, IS_JOINED)} = 1.0;
${columnsOf(step)
  .map((word) => `${nameOf(step, word)} = ${other.value(columns[word])};`)
  .join('\n')}`;
    const variables = steps.flatMap((step) =>
      [...wordsOf(step), IS_JOINED].map((word) => nameOf(step, word)),
    );
    const declared = variables.map((name) => declare('f32', name, '0.0')).join('\n');
    const next = `point + ${way >>> 0}u`;
    const fetch = `${isOneItem ? declare('u32', 'argument', 'neighbour') : other.load}\n${other.code}`;
    // No dead lie among an item's points, and a loop round a trail's history would take long to compile.
    if (isOneItem && steps.length === 1) {
      return `${declared}
if (isDrawn && ${next} < ${count}) {
${declare('u32', 'neighbour', next)}
${fetch}
${take(way)}
}`;
    }
    return `${declared}
if (isDrawn) {
${declare('u32', 'walked', '0u')}
${declare('vec3f', 'last', 'here')}
${declare('f32', 'rest', 'reach')}
for (${declare('u32', 'neighbour', next)} neighbour < ${count}; neighbour += ${way >>> 0}u) {
${fetch}
if (head.w != instanceAt || (isAlive && ${other.value('link')} != strand)) { break; }
if (isAlive) {
${steps.map((step) => `if (walked < ${Math.abs(step)}u) {\n${take(step)}\n}`).join('\n')}
walked++;
rest -= distance(${positionOf(other)}, last);
last = ${positionOf(other)};
if (walked >= ${Math.max(...steps.map(Math.abs))}u || !(rest > 0.0)) { break; }
}
}
}`;
  };

  return {
    code: `${declare('u32', 'point', isOneItem ? 'part + (corner >> 1u)' : 'number')}
${declare('bool', 'isDrawn', 'true')}
${isOneItem ? declare('u32', 'argument', 'point') : findEnd(dialect, source)}
${own.load}
${own.code}
isDrawn = isDrawn && isAlive && point < ${count};
${declare('u32', 'instanceAt', 'head.w')}
${declare('u32', 'strand', own.value('link'))}
${declare('vec3f', 'here', positionOf(own))}
${declare('f32', 'reach', `abs(${own.value('size0')})`)}
${walk(-1)}
${walk(1)}`,
    isDrawn: `${dialect.select('corner < 2u', nameOf(1, IS_JOINED), nameOf(-1, IS_JOINED))} > 0.0`,
    read({ source: from, offset }) {
      if (from === 'sprite') return own.value(columns[offset]);
      if (from === 'corner') return offset ? 'f32(corner >> 1u)' : '(f32(corner & 1u) * 2.0 - 1.0)';
      return nameOf(neighbours[Math.floor(offset / NEIGHBOUR_WORDS)], offset % NEIGHBOUR_WORDS);
    },
  };
}
