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
/** A control sequence (CSI or SS3), or one character, which Alt puts an ESC before. */
const TOKEN = /\x1b[[O]([0-?]*)[ -/]*([@-~])|\x1b[^\x1b]|[^]/gu;
const UNFINISHED = /\x1b([[O][ -?]{0,32})?$/;
/* eslint-enable no-control-regex */

// prettier-ignore
const CHARACTERS: Record<string, string> = {
  ' ': 'space', '\r': 'enter', '\n': 'enter', '\t': 'tab', '\b': 'backspace', '\x7f': 'backspace',
  '\x1b': 'escape', '\0': 'ctrl+space',
};
/** By a sequence's last letter, or by its number where it ends in `~`. */
// prettier-ignore
const SEQUENCES: Record<string, string> = {
  A: 'up', B: 'down', C: 'right', D: 'left', H: 'home', F: 'end', Z: 'shift+tab', P: 'f1', Q: 'f2', R: 'f3',
  S: 'f4', 1: 'home', 2: 'insert', 3: 'delete', 4: 'end', 5: 'pageup', 6: 'pagedown', 7: 'home', 8: 'end',
  11: 'f1', 12: 'f2', 13: 'f3', 14: 'f4', 15: 'f5', 17: 'f6', 18: 'f7', 19: 'f8', 20: 'f9', 21: 'f10',
  23: 'f11', 24: 'f12',
};
const BUTTONS = ['left', 'middle', 'right', 'none'] as const;

function characterKey(character: string): string {
  const code = character.charCodeAt(0);
  return (
    CHARACTERS[character] ??
    (code < 0x20 ? `ctrl+${String.fromCharCode(code + 0x40).toLowerCase()}` : character)
  );
}

function sequenceKey(parameters: string, last: string): KeyInput | undefined {
  const [number, modifiers = 1] = parameters.split(';').map(Number);
  const name = SEQUENCES[last === '~' ? number : last];
  const held = ['ctrl+', 'alt+', 'shift+'].filter((_, i) => (modifiers - 1) & (4 >> i));
  return name ? { type: 'key', key: held.join('') + name } : undefined;
}

/** xterm's SGR report, mode 1006. */
function mouseReport(parameters: string, last: string): MouseInput | undefined {
  const [code, x, y] = parameters.slice(1).split(';').map(Number);
  const isWheel = (code & 64) !== 0;
  // Beyond these are the sideways wheel and the extra buttons.
  if (!(x > 0 && y > 0) || code >= 128 || (isWheel && code & 2)) return undefined;
  const button = isWheel ? 'none' : BUTTONS[code & 3];
  let action: MouseInput['action'] = last === 'm' ? 'release' : 'press';
  if (isWheel) action = code & 1 ? 'wheel-down' : 'wheel-up';
  else if (code & 32) action = button === 'none' ? 'move' : 'drag';
  return { type: 'mouse', action, button, column: x - 1, row: y - 1 };
}

function parse(text: string): Input[] {
  return [...text.matchAll(TOKEN)].flatMap<Input>(([token, parameters, last]) => {
    if (last) return (parameters.startsWith('<') ? mouseReport : sequenceKey)(parameters, last) ?? [];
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
    const text = this.held + (typeof chunk === 'string' ? chunk : this.utf8.decode(chunk, { stream: true }));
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
