// A file for each limit, at any size. `test/reliability` tries them under a cap on memory, and the suite times them.
import { GROWTHS } from './growths.js';

export interface Limit {
  readonly most: number;
  /** How a refusal quotes the limit. */
  readonly figure: string;
  /** A file at the limit is slow to load, so only a long run tries it. */
  readonly isHeavy?: boolean;
  file(count: number): string;
}

const VIEW = { height: 1 };
const textOf = (...emitters: object[]): string => JSON.stringify({ version: 1, view: VIEW, emitters });
const grown = (name: string) => (count: number) =>
  JSON.stringify({ ...GROWTHS[name].effect(count), view: VIEW });
const limit = (most: number, file: Limit['file'], more: Partial<Limit> = {}): Limit => ({
  most,
  figure: most.toLocaleString('en'),
  file,
  ...more,
});

/** A grey TGA of runs, which is small however many pixels it has. */
function textured(width: number, height: number): string {
  const header = Buffer.from([0, 0, 11, ...Array<number>(13).fill(0), 8, 0]);
  header.writeUInt16LE(width, 12);
  header.writeUInt16LE(height, 14);
  const [runs, rest] = [Math.floor((width * height) / 128), (width * height) % 128];
  const file = Buffer.concat([header, Buffer.alloc(2 * runs, 255), Buffer.alloc(2 * rest)]);
  return textOf({ draw: { texture: `data:;base64,${file.toString('base64')}` } });
}

const chain = (links: number): string =>
  textOf(
    ...Array.from({ length: links + 1 }, (_, i) => ({
      name: `e${i}`,
      spawn: { bursts: [{ count: 1 }] },
      from: i ? { emitter: `e${i - 1}`, on: 'death' } : undefined,
    })),
  );

export const LIMITS: Record<string, Limit> = {
  'bytes of a file': limit(32 * 2 ** 20, (count) => textOf({}).padEnd(count), {
    figure: '32 MB',
    isHeavy: true,
  }),
  'blanks in a row': limit(1_000_000, (count) => ' '.repeat(count) + textOf({})),
  escapes: limit(1_000_000, (count) => textOf({ name: '\\'.repeat(count) }), { isHeavy: true }),
  emitters: limit(256, (count) => textOf(...Array<object>(count).fill({})), { isHeavy: true }),
  'links of from': limit(8, chain),
  'characters of an expression': limit(4096, (count) =>
    textOf({ size: 'age+'.repeat(1023) + '1'.padEnd(count - 4092) }),
  ),
  'depth of an expression': limit(64, (count) =>
    textOf({ size: `${'sin('.repeat(count)}age${')'.repeat(count)}` }),
  ),
  'particles of a burst': limit(2 ** 24, (count) => textOf({ spawn: { bursts: [{ count }] } })),
  'particles of a rate': limit(2 ** 24, (rate) => textOf({ spawn: { rate } })),
  'width of an image': limit(8192, (side) => textured(side, 1)),
  'height of an image': limit(8192, (side) => textured(1, side)),
  'sides of an image': limit(8192, (side) => textured(side, side), { isHeavy: true }),
  'keys of a curve': limit(10_000, grown('curve keys'), { isHeavy: true }),
  'entries of a pick': limit(256, (count) =>
    textOf({ size: { pick: Array.from({ length: count }, (_, i) => i) } }),
  ),
  'points of a polyline': limit(65_536, grown('polyline points'), { isHeavy: true }),
  'vertices of a mesh': limit(65_536, grown('mesh points'), { isHeavy: true }),
};

export interface Flood {
  /** Part of the refusal. Absent if the file opens. */
  readonly refusal?: string;
  readonly isForeign?: boolean;
  file(bytes: number): string;
}

/** `filler` over and over, between `head` and `tail`. */
function flood(head: string, filler: string, tail: string, refusal?: string, isForeign = false): Flood {
  const file = (bytes: number) =>
    head + filler.repeat((bytes - head.length - tail.length) / filler.length) + tail;
  return { refusal, isForeign, file };
}

const HEAD = '{"version":1,"view":{"height":1},"emitters":[{';
const PIXI = '{"lifetime":{"min":1,"max":1},"behaviors":[';
const PLIST = '<plist><dict><key>maxParticles</key><real>1</real>';
const END = '</dict></plist>';

/** Files that are all of one thing. */
export const FLOODS: Record<string, Flood> = {
  spaces: flood(HEAD, ' ', '}]}', '1,000,000'),
  indentation: flood(HEAD, `//\n${' '.repeat(60)}`, '}]}'),
  'line ends before a mistake': flood(HEAD, '\r\n', '"sise":1}]}', 'did you mean "size"'),
  'escapes in a name': flood(`${HEAD}"name":"`, '\\u00e9'.padEnd(36, 'e'), '"}]}'),
  'mistakes in a list': flood(`${HEAD}"forces":[`, '0,', ']}]}', '(expected a force|5,000,000)'),
  'empty objects': flood(`${HEAD}"forces":[`, '{},', ']}]}', '500,000'),
  'one key': flood(HEAD, '"size":1,', '}]}', 'given twice'),
  'open brackets': flood(HEAD + '"size":', '[', '', 'limit of 32'),
  'one bare word': flood(HEAD, 'x', '', 'not valid JSON'),
  'spaces in a Pixi config': flood(PIXI, ' ', ']}', '1,000,000', true),
  'values in a Pixi config': flood(PIXI, '0,', ']}', '200,000', true),
  'spaces in a plist': flood(PLIST, ' ', END, undefined, true),
  'tags in a plist': flood(PLIST, '<a/>', END, '200,000', true),
  'entities in a plist': flood(PLIST, '&a;', END, '200,000', true),
  'line ends in a plist': flood(PLIST, '\r', END, '2,000,000', true),
  'base64 in a plist': flood(
    `${PLIST}<key>textureImageData</key><string>`,
    'QUJD',
    `</string>${END}`,
    undefined,
    true,
  ),
  'base64 in a pex file': flood(
    '<particleEmitterConfig><maxParticles value="1"/><texture data="',
    'QUJD',
    '"/></particleEmitterConfig>',
    undefined,
    true,
  ),
  'lines of libGDX': flood('a\n- Delay -\n', '\n', '', '200,000', true),
};
