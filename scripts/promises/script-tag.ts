import { runInNewContext } from 'node:vm';
import type { Fact } from './snapshot.js';

/** What a script leaves on a page: its globals, and its custom elements with their attributes. */
export function scriptTagFacts(script: string): Fact[] {
  const lines: string[] = [];
  const define = (tag: string, { observedAttributes }: { observedAttributes: string[] }) =>
    lines.push(`<${tag}>: element`, ...observedAttributes.map((name) => `<${tag}> ${name}: attribute`));
  const given = { HTMLElement: class {}, customElements: { get() {}, define }, TextDecoder, TextEncoder };
  const page: Record<string, object> = { ...given };
  runInNewContext(script, page);

  for (const name of Object.keys(page).filter((key) => !(key in given)))
    for (const [key, value] of Object.entries(page[name])) {
      lines.push(`<script> ${name}.${key}: ${typeof value}`);
      if (typeof value === 'object')
        lines.push(
          ...Object.keys(value).map((part) => `<script> ${name}.${key}.${part}: ${typeof value[part]}`),
        );
    }
  return lines.map((line) => ({ line }));
}
