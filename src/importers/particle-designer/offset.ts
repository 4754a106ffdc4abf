/** The offset of a line and a column that count from 1. */
export function offsetAt(text: string, line = 1, column = 1): number {
  return text.split('\n', line - 1).reduce((sum, { length }) => sum + length + 1, column - 1);
}
