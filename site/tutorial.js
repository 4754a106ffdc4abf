// Makes the reader's project, as it stands at each picture of the tutorial, from the tutorial's own code blocks.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { parse } from 'jsonc-parser';
import { ownPackage } from '../examples/gallery/bundling.js';

const PAGE = new URL('../docs/tutorial.md', import.meta.url);
const ROOT = fileURLToPath(new URL('..', import.meta.url));
const BLOCK_OR_PICTURE =
  /^```\w+\n(?:\/\/|<!--) (?<file>[\w.]+)(?<edit>:)?.*\n(?<code>[^]*?)^```|\(images\/tutorial-\d+\.jpg\)/gm;

/** An emitter takes the place of its namesake, or goes last. */
function withEmitter(effectText, emitterText) {
  const effect = parse(effectText);
  const emitter = parse(emitterText);
  const byName = new Map([...effect.emitters, emitter].map((each) => [each.name, each]));
  return JSON.stringify({ ...effect, emitters: [...byName.values()] }, null, 2);
}

/** For each step, the text of its files by name. */
export function tutorialSteps() {
  const files = {};
  const steps = [];
  for (const { groups } of readFileSync(PAGE, 'utf8').matchAll(BLOCK_OR_PICTURE)) {
    const { file, edit, code } = groups;
    if (file) files[file] = edit ? withEmitter(files[file], code) : code;
    else steps.push({ ...files });
  }
  return steps;
}

/** Writes a page for each step, into `folder/1` and so on. They share the chunks of three.js and Iskra. */
export async function buildTutorial(folder) {
  const entryPoints = tutorialSteps().map((files, index) => {
    const step = join(folder, String(index + 1));
    mkdirSync(step, { recursive: true });
    for (const [name, text] of Object.entries(files)) writeFileSync(join(step, name), text);
    return join(step, 'main.js');
  });
  await build({
    entryPoints,
    outdir: folder,
    allowOverwrite: true,
    nodePaths: [join(ROOT, 'node_modules')],
    plugins: [ownPackage],
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
  });
}
