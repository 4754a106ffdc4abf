// Opens each file that it is given with the built package, and prints a line of JSON on how that went.
import { readFileSync } from 'node:fs';
import { importEffect } from '../../dist/entries/import.js';
import { cpu, createWorld } from '../../dist/entries/index.js';

for (const path of process.argv.slice(2)) {
  globalThis.gc();
  const world = createWorld(cpu());
  const before = process.memoryUsage.rss();
  const error = await (path.endsWith('.json') ? world.load(path) : importEffect(readFileSync(path))).then(
    () => undefined,
    ({ name, message }) => `${name}: ${message.slice(0, 500)}`,
  );
  console.log(JSON.stringify({ error, megabytes: (process.memoryUsage.rss() - before) / 2 ** 20 }));
  world.dispose();
}
