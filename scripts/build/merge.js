// A bundler cuts a chunk for each set of lazy importers, and twenty small chunks gzip far worse than three large
// ones. It never cuts a file, so the modules that are always fetched together are published as one.
import { dirname, join, relative, sep } from 'node:path';
import { build } from 'esbuild';
import { withArrowFunctions } from './arrow-functions.js';

const FOLDER = join('dist', 'merged');

const [MAIN, WEBGL2, WEBGPU] = ['index', 'webgl2', 'webgpu'].map((name) => `entries/${name}.js`);
const CONFETTI = 'hosts/web/confetti-overlay.js';
/** Code that must not have to fetch a GPU's file for the sake of a helper that they share. */
const WITHOUT_GPU = ['hosts/web/index.js', 'entries/raster.js', 'backends/cpu/prepare.js'];
/** For each of its lists, a file takes the modules that all of the list import, unless an earlier file has them. */
const GROUPS = {
  player: [[MAIN, CONFETTI], ...WITHOUT_GPU.map((root) => [WEBGL2, root])],
  // What every world but confetti's needs.
  world: [['runtime/culling/index.js'], ['loading/load.js'], ['loading/snapshot.js']],
  gpu: [[WEBGL2, WEBGPU]],
  webgl2: [[WEBGL2]],
  web: [[CONFETTI, 'hosts/web/open-player.js']],
  cpu: [['backends/cpu/prepare.js', 'loading/view/fit-view.js']],
  wasm: [['backends/cpu/prepare.js']],
  compiler: [['loading/compile-source.js']],
};
/** These files take only such modules, so that a GPU's lazy parts never fetch them for a shared helper. */
const ONLY = {
  cpu: /backends.cpu/,
  wasm: /backends.cpu|codegen.wasm/,
  compiler: /dist.compiler|compile-source|plan.population/,
};

const specifier = (from, to) => `./${relative(from, to).replaceAll(sep, '/')}`.replace(/^\.\/(?=\.\.)/, '');

function importedBy(root, graph) {
  const paths = new Set([root]);
  for (const path of paths) {
    for (const { kind, path: name } of graph.get(path)?.imports ?? []) {
      if (name.startsWith('.') && kind === 'import-statement') paths.add(join(dirname(path), name));
    }
  }
  return [...paths];
}

/** For each module, the name of each of its exports in the merged file, where no two may be alike. */
function aliasesOf(paths, graph) {
  const counts = new Map();
  const aliased = (name) => {
    const count = counts.get(name) ?? 0;
    counts.set(name, count + 1);
    return [name, count ? `${name}$${count}` : name];
  };
  return paths.map((path) => new Map(graph.get(path).exports.map(aliased)));
}

const clause = (keyword, pairs, source) =>
  `${keyword} { ${pairs.map(([a, b]) => (a === b ? a : `${a} as ${b}`)).join(', ')} } from "${source}";`;

/** Points imports at the merged files. Through a file of re-exports, esbuild would make an empty chunk of each. */
function redirect(code, path, homes) {
  return code.replace(/^(import|export) \{([^}]*)\} from "(\.[^"]*)";/gm, (line, keyword, list, source) => {
    const home = homes.get(join(dirname(path), source));
    if (!home) return line;
    const pairs = [...list.matchAll(/([\w$]+)(?: as ([\w$]+))?/g)].map(([, name, local = name]) => [
      home.aliases.get(name),
      local,
    ]);
    return clause(keyword, pairs, specifier(dirname(path), home.file));
  });
}

async function merge(paths, modules, homes) {
  const entry = paths
    .map((path) => clause('export', [...homes.get(path).aliases], specifier('.', path)))
    .join('\n');
  const fromMemory = {
    name: 'from-memory',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /./ }, ({ path, importer, kind }) => {
        if (kind === 'entry-point') return { path, namespace: 'iskra' };
        if (!path.startsWith('.')) return { external: true };
        const target = join(dirname(importer), path);
        return paths.includes(target) && kind === 'import-statement'
          ? { path: target, namespace: 'iskra' }
          : { path: specifier(FOLDER, target), external: true };
      });
      onLoad({ filter: /./ }, ({ path }) => ({ contents: path === 'entry' ? entry : modules.get(path) }));
    },
  };
  const { outputFiles } = await build({
    entryPoints: ['entry'],
    bundle: true,
    format: 'esm',
    charset: 'utf8',
    write: false,
    plugins: [fromMemory],
  });
  // Vite wraps a plain `import()` in code that picks out its exports, which costs more bytes than it saves here.
  return withArrowFunctions(outputFiles[0].text).replace(/\bimport\("[^"]*"\)/g, '(0, $&)');
}

/** The modules, as [path, text], with some of them merged. `graph` has each one's imports and exports. */
export async function mergeModules(modules, graph) {
  const homes = new Map();
  const files = [];
  for (const [name, lists] of Object.entries(GROUPS)) {
    const shared = lists.flatMap((roots) => {
      const [first, ...others] = roots.map((root) => importedBy(join('dist', root), graph));
      return first.filter((path) => others.every((other) => other.includes(path)));
    });
    const paths = [...new Set(shared)].filter(
      (path) => graph.has(path) && !homes.has(path) && (ONLY[name]?.test(path) ?? true),
    );
    if (!paths.length) continue;
    const file = join(FOLDER, `${name}.js`);
    aliasesOf(paths, graph).forEach((aliases, i) => homes.set(paths[i], { file, aliases }));
    files.push([file, await merge(paths, modules, homes)]);
  }
  return [...files, ...modules].map(([path, code]) => {
    const home = homes.get(path);
    if (!home) return [path, redirect(code, path, homes)];
    // It stays for `import()`, and as the module that its declarations describe.
    const pairs = [...home.aliases].map(([name, alias]) => [alias, name]);
    return [path, `${clause('export', pairs, specifier(dirname(path), home.file))}\n`];
  });
}
