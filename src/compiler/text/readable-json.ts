const WIDTH = 100;

function parts(value: object, show: (inner: unknown, lead: number) => string): string[] {
  return Object.entries(value).map(([key, inner]) => {
    const label = Array.isArray(value) ? '' : `${JSON.stringify(key)}: `;
    return label + show(inner, label.length);
  });
}

function oneLine(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inside = parts(value, oneLine).join(', ');
  return Array.isArray(value) ? `[${inside}]` : inside ? `{ ${inside} }` : '{}';
}

/** JSON in which whatever fits on a line stays on one. `lead` is the width of the key before the value. */
export function readableJson(value: unknown, indent = '', lead = 0): string {
  const line = oneLine(value);
  if (typeof value !== 'object' || value === null || indent.length + lead + line.length < WIDTH) return line;
  const deeper = `${indent}  `;
  const lines = parts(value, (inner, width) => readableJson(inner, deeper, width));
  return `${line[0]}\n${deeper}${lines.join(`,\n${deeper}`)}\n${indent}${line.at(-1)}`;
}
