export interface KeyInput {
  type: 'key';
  /** The character typed, or a name such as `up`, `space` or `f1`, after any of `ctrl+alt+shift+`. */
  key: string;
}

export interface MouseInput {
  type: 'mouse';
  /** A move with a button held is a drag. */
  action: 'press' | 'release' | 'move' | 'drag' | 'wheel-up' | 'wheel-down';
  button: 'left' | 'middle' | 'right' | 'none';
  /** From 0, as in a `CellBuffer`. */
  column: number;
  row: number;
}

export type Input = KeyInput | MouseInput;

const ESC = '\x1b';
/* eslint-disable no-control-regex */
// Node's readline cannot do this job: it splits a mouse report into keys, and a browser does not have it.
const TOKEN = new RegExp(
  [
    /\x1b\[M(?<oldMouse>[^\x1b]{3})/,
    // Linux's console doubles the bracket, and rxvt ends a key that is held with Shift in `$`.
    /(?<alt>\x1b)?\x1b(?<start>\[\[?|O)(?<parameters>[0-?]*)(?<last>(?<=\[\d+)\$|[ -/]*[@-~])/,
    /\x1b[^\x1b]|[^]/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);
const UNFINISHED = /(\x1b\[M[^\x1b]{0,2}|\x1b?\x1b((\[\[?|O)(?!\d+\$)[ -?]{0,32})?)$/;
const IN_OLD_MOUSE_REPORT = /\x1b\[M[^\x1b]{0,2}$/;
/* eslint-enable no-control-regex */

// prettier-ignore
const CHARACTERS: Record<string, string> = {
  ' ': 'space', '\r': 'enter', '\n': 'enter', '\t': 'tab', '\b': 'backspace', '\x7f': 'backspace',
  '\x1b': 'escape', '\0': 'ctrl+space',
};
/** By a sequence's last letter, or by its number where it ends in `~`. */
// prettier-ignore
const SEQUENCES: Record<string, string> = {
  A: 'up', B: 'down', C: 'right', D: 'left', H: 'home', F: 'end', P: 'f1', Q: 'f2', R: 'f3',
  S: 'f4', 1: 'home', 2: 'insert', 3: 'delete', 4: 'end', 5: 'pageup', 6: 'pagedown', 7: 'home', 8: 'end',
  11: 'f1', 12: 'f2', 13: 'f3', 14: 'f4', 15: 'f5', 17: 'f6', 18: 'f7', 19: 'f8', 20: 'f9', 21: 'f10',
  23: 'f11', 24: 'f12',
};
/** The last character of rxvt's numbered keys, and xterm's bits for the modifiers that it stands for. */
const RXVT_MODIFIERS: Record<string, number> = { '~': 0, $: 1, '^': 4, '@': 5 };
const [SHIFT, ALT, CTRL] = [1, 2, 4];
const BUTTONS = ['left', 'middle', 'right', 'none'] as const;

function characterKey(character: string): string {
  const code = character.charCodeAt(0);
  return (
    CHARACTERS[character] ??
    (code < 0x20 ? `ctrl+${String.fromCharCode(code + 0x40).toLowerCase()}` : character)
  );
}

function sequenceKey({ alt, start, parameters, last }: Record<string, string>): KeyInput | undefined {
  const numbers = parameters.split(';').map(Number);
  // After `ESC O` a lone number is the modifier.
  const modifier = (start === 'O' ? numbers.at(-1) : numbers[1]) || 1;
  let [name, bits] = [SEQUENCES[last], (modifier - 1) | (alt ? ALT : 0)];
  if (last in RXVT_MODIFIERS) [name, bits] = [SEQUENCES[numbers[0]], bits | RXVT_MODIFIERS[last]];
  else if (start === '[[') name = /[A-E]/.test(last) ? `f${last.charCodeAt(0) - 0x40}` : '';
  else if (/^[a-d]$/.test(last) && !parameters)
    [name, bits] = [SEQUENCES[last.toUpperCase()], bits | (start === 'O' ? CTRL : SHIFT)];
  else if (last === 'Z') [name, bits] = ['tab', bits | SHIFT];
  const held = ['ctrl+', 'alt+', 'shift+'].filter((_, i) => bits & (CTRL >> i));
  return name ? { type: 'key', key: held.join('') + name } : undefined;
}

/** The numbers of xterm's report, in which columns and rows count from 1. */
function mouseReport([code, x, y]: number[], isRelease: boolean): MouseInput | undefined {
  const isWheel = (code & 64) !== 0;
  // Beyond these are the sideways wheel and the extra buttons.
  if (!(x > 0 && y > 0) || code >= 128 || (isWheel && code & 2)) return undefined;
  const button = isWheel ? 'none' : BUTTONS[code & 3];
  let action: MouseInput['action'] = isRelease ? 'release' : 'press';
  if (isWheel) action = code & 1 ? 'wheel-down' : 'wheel-up';
  else if (code & 32) action = button === 'none' ? 'move' : 'drag';
  return { type: 'mouse', action, button, column: x - 1, row: y - 1 };
}

/** A terminal without the SGR form sends a byte for each number, plus 32, and names no button on release. */
function oldMouseReport(bytes: string): MouseInput | undefined {
  const numbers = [...bytes].map((byte) => byte.charCodeAt(0) - 32);
  return mouseReport(numbers, (numbers[0] & 3) === 3);
}

function parse(text: string): Input[] {
  return [...text.matchAll(TOKEN)].flatMap<Input>(({ 0: token, groups = {} }) => {
    const { oldMouse, parameters, last } = groups;
    if (oldMouse) return oldMouseReport(oldMouse) ?? [];
    if (parameters?.startsWith('<')) {
      const report = mouseReport(parameters.slice(1).split(';').map(Number), last === 'm') ?? [];
      return [groups.alt ? parse(ESC) : [], report].flat();
    }
    if (last) return sequenceKey(groups) ?? [];
    if (token === ESC || !token.startsWith(ESC)) return { type: 'key', key: characterKey(token) };
    return { type: 'key', key: characterKey(token.slice(1)).replace(/^(ctrl\+)?/, '$1alt+') };
  });
}

/** Turns what a terminal sends into keys and mouse events, however it is cut into chunks. */
export class InputDecoder {
  private readonly utf8 = new TextDecoder();
  private held = '';

  /** The last chunk ended in what may be the start of a sequence. Call `flush` if no more follows soon. */
  get isWaiting(): boolean {
    return this.held !== '';
  }

  /** Sequences that are neither a known key nor the mouse give nothing. */
  decode(chunk: string | Uint8Array): Input[] {
    let text = this.held;
    if (typeof chunk === 'string') text += chunk;
    else {
      // Byte by byte, since the three of an old mouse report are numbers, not UTF-8.
      let tail = text.slice(-5);
      for (const byte of chunk) {
        const isNumber = IN_OLD_MOUSE_REPORT.test(tail);
        const part = isNumber
          ? String.fromCharCode(byte)
          : this.utf8.decode(Uint8Array.of(byte), { stream: true });
        text += part;
        tail = (tail + part).slice(-5);
      }
    }
    this.held = UNFINISHED.exec(text)?.[0] ?? '';
    return parse(text.slice(0, text.length - this.held.length));
  }

  /** Only a pause tells the Esc key from the first byte of a sequence. */
  flush(): Input[] {
    const text = this.held;
    this.held = '';
    return text.length <= 2 ? parse(text) : [];
  }
}
