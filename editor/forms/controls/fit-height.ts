/** Gives a text area the height of its text, in a browser that has no `field-sizing`. */
export function fitHeight(field: HTMLElement | null): void {
  if (!(field instanceof HTMLTextAreaElement) || CSS.supports('field-sizing', 'content')) return;
  field.style.height = 'auto';
  if (field.scrollHeight > 0) field.style.height = `${field.scrollHeight}px`;
}
