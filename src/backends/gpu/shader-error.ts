/** Names the lines that a compiler's log speaks of, since nobody has the generated source at hand. */
export function shaderError(label: string, log: string, source: string, lines: readonly number[]): Error {
  const text = source.split('\n');
  const quoted = [...new Set(lines)].slice(0, 5).map((line) => `\nline ${line}: ${text[line - 1]}`);
  return new Error(`the shader for the ${label} failed: ${log.trim()}${quoted.join('')}`);
}
