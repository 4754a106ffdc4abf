import type { Reading } from '../../entries/index.js';

const PARTICLES_A_CHUNK = 1000;

/** JSON leaves these controls bare, and a terminal would obey them. */
const stringify = (value: unknown) =>
  JSON.stringify(value).replace(/[\x7f-\x9f]/g, (control) => `\\u00${control.charCodeAt(0).toString(16)}`);

/** An object's JSON without its closing brace. */
const opened = (value: object) => stringify(value).slice(0, -1);

/** A reading as JSON with a particle on each line, in chunks: millions of them do not fit in one string. */
export function* readingJson({ emitters, ...head }: Reading): Generator<string> {
  yield `${opened(head)},"emitters":[`;
  for (const [i, { particles, ...counts }] of emitters.entries()) {
    yield `${i > 0 ? ',' : ''}\n  ${opened(counts)},"particles":[`;
    for (let start = 0; start < particles.length; start += PARTICLES_A_CHUNK) {
      const lines = particles.slice(start, start + PARTICLES_A_CHUNK).map(stringify);
      yield `${start > 0 ? ',' : ''}\n    ${lines.join(',\n    ')}`;
    }
    yield '\n  ]}';
  }
  yield '\n]}\n';
}
