import { toast } from '../ui/index.js';

export async function copy(block: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(block.textContent!);
    toast('Copied');
  } catch {
    getSelection()?.selectAllChildren(block);
    toast('The browser forbids copying from here. The text is selected: copy it with the keyboard.', 'error');
  }
}
