// What a page downloads: a small program, bundled against the built package as a user would, in a real Chromium.
import { once } from 'node:events';
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build as esbuild } from 'esbuild';
import type { Page } from 'playwright';
import { build as vite, type Rolldown } from 'vite';
import { packageFolder } from './paths.js';

const onWebgl2 = (presets: string): string => `
  import { createWorld } from 'iskra';
  import { frameView, webgl2 } from 'iskra/webgl2';
  import { teardropFire } from '${presets}';
  const canvas = document.body.appendChild(document.createElement('canvas'));
  const backend = webgl2(canvas.getContext('webgl2', { preserveDrawingBuffer: true }));
  const world = createWorld(backend);
  const effect = await world.load(teardropFire);
  world.spawn(effect);
  world.update(0.5);
  backend.draw(world, frameView(effect.view, 2));`;

/** The programs that are measured, each with its target in gzipped bytes. */
export const PAGES = {
  'compiled teardrop-fire on WebGL2': { target: 30_000, program: onWebgl2('iskra/presets/compiled') },
  'confetti()': { target: 40_000, program: `import { confetti } from 'iskra/web'; confetti();` },
  'teardrop-fire from its source': { target: 95_000, program: onWebgl2('iskra/presets') },
};

const HTML = '<!doctype html><link rel="icon" href="data:,"><script type="module" src="/main.js"></script>';

/** A bundler's output by path, with the modules that went into each file. */
export type Site = Map<string, { text: string; inputs: string[] }>;

export const BUNDLERS = {
  async esbuild(root: string): Promise<Site> {
    const { metafile, outputFiles } = await esbuild({
      absWorkingDir: root,
      entryPoints: ['main.js'],
      outdir: 'out',
      write: false,
      metafile: true,
      bundle: true,
      splitting: true,
      minify: true,
      format: 'esm',
      logLevel: 'error',
    });
    const site: Site = new Map([['index.html', { text: HTML, inputs: [] }]]);
    for (const { path, text } of outputFiles) {
      const name = relative(join(root, 'out'), path);
      const inputs = Object.keys(metafile.outputs[`out/${name}`].inputs);
      site.set(name, { text, inputs: inputs.map((input) => resolve(root, input)) });
    }
    return site;
  },

  async vite(root: string): Promise<Site> {
    const result = await vite({ root, configFile: false, logLevel: 'error', build: { write: false } });
    return new Map(
      (result as Rolldown.RolldownOutput).output.map((file) => [
        file.fileName,
        file.type === 'chunk'
          ? { text: file.code, inputs: file.moduleIds }
          : { text: String(file.source), inputs: [] },
      ]),
    );
  },
};

export async function bundle(program: string, bundler: keyof typeof BUNDLERS): Promise<Site> {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'iskra-page-')));
  try {
    mkdirSync(join(root, 'node_modules'));
    symlinkSync(packageFolder, join(root, 'node_modules', 'iskra'), 'junction');
    writeFileSync(join(root, 'index.html'), HTML);
    writeFileSync(join(root, 'main.js'), program);
    return await BUNDLERS[bundler](root);
  } finally {
    rmSync(root, { recursive: true });
  }
}

/** The modules in an input, by their paths in the package. A merged file names its own in comments. */
export function modulesIn(input: string): string[] {
  const path = relative(packageFolder, input).replaceAll('\\', '/');
  if (!path.startsWith('dist/merged/')) return /^(dist|node_modules)\//.test(path) ? [path] : [];
  return [path, ...(readFileSync(input, 'utf8').match(/(?<=^\/\/ iskra:).+/gm) ?? [])];
}

/** Runs in the page. */
function showsSomething(): boolean {
  const element = document.querySelector('iskra-effect')?.shadowRoot ?? document;
  const canvas = element.querySelector('canvas');
  if (!canvas) return false;
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d', {
    willReadFrequently: true,
  })!;
  copy.drawImage(canvas, 0, 0);
  return copy.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
}

export interface Download {
  /** Gzipped file by file, as a server sends them. */
  bytes: number;
  /** Largest first. */
  files: { name: string; bytes: number; modules: string[] }[];
}

/** Serves a site, and counts all that `page` asks for until its canvas shows something. */
export async function measureDownload(site: Site, page: Page): Promise<Download> {
  const files: Download['files'] = [];
  const server = createServer(({ url = '' }, response) => {
    const name = url.slice(1);
    const file = site.get(name);
    if (!file) return void response.writeHead(404).end();
    const body = gzipSync(file.text);
    files.push({ name, bytes: body.length, modules: file.inputs.flatMap(modulesIn) });
    const type = name.endsWith('.js') ? 'text/javascript' : `text/${name.split('.').pop()}`;
    response
      .writeHead(200, { 'content-type': `${type}; charset=utf-8`, 'content-encoding': 'gzip' })
      .end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/index.html`);
    await page.waitForFunction(showsSomething, undefined, { polling: 50 });
  } finally {
    server.close();
    server.closeAllConnections();
  }
  files.sort((a, b) => b.bytes - a.bytes);
  return { bytes: files.reduce((sum, { bytes }) => sum + bytes, 0), files };
}
