import { setValue, valueAt } from '../../document/document.js';
import { toast } from '../../ui/index.js';
import { TextInput } from '../controls/text-input.js';
import type { Binding } from './binding.js';

const LONGEST = 400;

function print(value: unknown): string | undefined {
  try {
    const text = JSON.stringify(value) ?? '';
    return text.length <= LONGEST ? text : undefined;
  } catch {
    return undefined; // Nested deeper than the stack.
  }
}

export function JsonInput({ binding: { path, name } }: { binding: Binding }) {
  const text = print(valueAt(path));
  function enter(typed: string) {
    try {
      setValue(path, JSON.parse(typed));
    } catch {
      toast(`${name} takes JSON here, such as 1, "text" or [0, 1].`, 'warning');
    }
  }
  if (text === undefined) return <span class="note">Edit this in the text</span>;
  return <TextInput class="code" lines="wrap" label={name} value={text} onChange={enter} />;
}
