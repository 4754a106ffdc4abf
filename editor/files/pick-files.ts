/** Opens the browser's file dialog. Nothing is called if the user cancels. */
export function pickFiles(onPick: (files: File[]) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  input.onchange = () => input.files!.length > 0 && onPick([...input.files!]);
  input.click();
}
