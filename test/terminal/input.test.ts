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

test('a lone ESC is the Esc key only after a pause', () => {
  const decoder = new InputDecoder();
  expect(decoder.decode('\x1b')).toEqual([]);
  expect(decoder.isWaiting).toBe(true);
  expect(decoder.flush()).toEqual([key('escape')]);
  expect(decoder.isWaiting).toBe(false);
});

test("a terminal's reply is not taken for typing", () => {
  expect(new InputDecoder().decode('\x1b[?62;4c\x1b[Iq')).toEqual([key('q')]);
});
