import { emitKeypressEvents } from 'node:readline';
import { PassThrough } from 'node:stream';
import { InputDecoder } from 'iskra/terminal';
import { expect, test } from 'vitest';

const key = (key: string) => ({ type: 'key', key });
const mouse = (action: string, button: string) => ({ type: 'mouse', action, button, column: 299, row: 4 });

// The sequences are those of "XTerm Control Sequences".
const CASES = [
  ['q', key('q')],
  ['火', key('火')],
  ['🔥', key('🔥')],
  [' ', key('space')],
  ['\r', key('enter')],
  ['\x01', key('ctrl+a')],
  ['\x1bx', key('alt+x')],
  ['\x1b\x01', key('ctrl+alt+a')],
  ['\x1b[A', key('up')],
  ['\x1bOD', key('left')],
  ['\x1b[1;6C', key('ctrl+shift+right')],
  ['\x1b[6~', key('pagedown')],
  ['\x1b[24;3~', key('alt+f12')],
  ['\x1b[<0;300;5M', mouse('press', 'left')],
  ['\x1b[<2;300;5m', mouse('release', 'right')],
  ['\x1b[<32;300;5M', mouse('drag', 'left')],
  ['\x1b[<35;300;5M', mouse('move', 'none')],
  ['\x1b[<65;300;5M', mouse('wheel-down', 'none')],
] as const;

test.each([1, 2, 5, 1000])('keys and mouse reports are decoded from chunks of %d bytes', (size) => {
  const bytes = new TextEncoder().encode(CASES.map(([text]) => text).join(''));
  const decoder = new InputDecoder();
  const inputs = [];
  for (let i = 0; i < bytes.length; i += size) inputs.push(...decoder.decode(bytes.subarray(i, i + size)));
  expect(inputs).toEqual(CASES.map(([, input]) => input));
});

const decodedByBytes = (bytes: Uint8Array) => {
  const decoder = new InputDecoder();
  return [...bytes].flatMap((byte) => decoder.decode(Uint8Array.of(byte)));
};

test("the keys of xterm, rxvt, PuTTY and Linux's console are named as Node's readline names them", () => {
  const sequences = [
    ...['[[A', '[[C', '[[E', '[[5~', '[3$', '[5^', '[a', '[d', 'Ob', 'O5P', '[Z', '[1;7H', '[15;2~'],
    ...['\x1b[A', '\x1bOC', '\x1b[3~', '\x1b[3$', '\x1b[Z'],
  ];
  for (const sequence of sequences) {
    const [stream, wanted] = [new PassThrough(), [] as object[]];
    emitKeypressEvents(stream);
    stream.on('keypress', (_, { name, ctrl, meta, shift }) => {
      // Node 20 drops the Alt that a second ESC stands for.
      const alt = meta || sequence.startsWith('\x1b');
      wanted.push(key(`${ctrl ? 'ctrl+' : ''}${alt ? 'alt+' : ''}${shift ? 'shift+' : ''}${name}`));
    });
    const bytes = Buffer.from(`\x1b${sequence}`);
    stream.emit('data', bytes);
    expect(wanted).toHaveLength(1);
    expect(new InputDecoder().decode(bytes), sequence).toEqual(wanted);
    expect(decodedByBytes(Buffer.from(`${bytes}q`)), sequence).toEqual([...wanted, key('q')]);
  }
});

// Each number is a byte, plus 32. Column 81 is a "q", and columns from 96 are not UTF-8.
test.each([
  [35, 81, 'move', 'none'],
  [0, 163, 'press', 'left'],
  [34, 223, 'drag', 'right'],
  [3, 1, 'release', 'none'],
  [64, 96, 'wheel-up', 'none'],
])("xterm's old mouse report of code %d at column %d is a %s", (code, x, action, button) => {
  const bytes = Buffer.from([...Buffer.from('\x1b[M'), code + 32, x + 32, 137 + 32, ...Buffer.from('é')]);
  const wanted = [{ type: 'mouse', action, button, column: x - 1, row: 136 }, key('é')];
  expect(new InputDecoder().decode(bytes)).toEqual(wanted);
  expect(decodedByBytes(bytes)).toEqual(wanted);
});

test('an Esc before another or before a mouse report is not lost', () => {
  const decoder = new InputDecoder();
  expect([...decoder.decode('\x1b\x1b'), ...decoder.flush()]).toEqual([key('escape'), key('escape')]);
  expect(decoder.decode('\x1b\x1b[<35;300;5M')).toEqual([key('escape'), mouse('move', 'none')]);
});

test('a lone ESC is the Esc key only after a pause', () => {
  const decoder = new InputDecoder();
  expect(decoder.decode('\x1b')).toEqual([]);
  expect(decoder.isWaiting).toBe(true);
  expect(decoder.flush()).toEqual([key('escape')]);
  expect(decoder.isWaiting).toBe(false);
});

test("a terminal's reply is not taken for typing", () => {
  expect(new InputDecoder().decode('\x1b[?62;4c\x1b[I\x1b[?2026;2$yq')).toEqual([key('q')]);
});
