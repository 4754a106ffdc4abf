// The rules of `npm run check:imports`. They count every import: static, dynamic and of types alone.
import { fileURLToPath } from 'node:url';

/** What each folder of src/ may import, along with whatever those may import. */
const LAYERS = {
  math: [],
  messages: [],
  images: ['messages', 'math'],
  fields: ['plan'],
  plan: ['math', 'messages'],
  compiler: ['plan'],
  codegen: ['plan'],
  runtime: ['plan', 'fields'],
  cells: ['runtime'],
  render: ['cells', 'codegen'],
  terminal: ['render'],
  backends: ['codegen', 'render'],
  meshes: ['compiler', 'runtime', 'render'],
  importers: ['meshes', 'images'],
  loading: ['meshes', 'backends', 'images', 'fields'],
  bake: ['loading', 'terminal'],
  entries: ['bake', 'importers'],
  hosts: ['entries'],
  tools: ['hosts'],
  cli: ['entries'],
  plugin: ['loading'],
};

/** Single files of a higher layer that a folder may import too. Each is a contract between the two. */
const CONTRACTS = {
  compiler: 'src/images/builtin-names.ts',
  runtime: ['src/render/batches.ts', 'src/compiler/schema/public-types.ts'],
  cli: 'src/tools/protocol.ts',
};

const NODE_FILES = ['^src/(cli|plugin)/', '[.]node[.]ts$'];
const NODE_PACKAGES = [
  'atomically',
  'cli-progress',
  'commander',
  'env-paths',
  'open',
  'sharp',
  'tinypool',
  'unplugin',
];

const layersUnder = (folder) => [folder, ...LAYERS[folder].flatMap(layersUnder)];
const inFolders = (folders) => `^src/(${[...new Set(folders)].join('|')})/`;
const browserCode = { path: '^(src|editor)/', pathNot: NODE_FILES };

const rules = [
  ...Object.keys(LAYERS).map((folder) => ({
    name: `layer-${folder}`,
    comment: `${folder}/ may import only the layers under it, which .dependency-cruiser.js lists.`,
    from: { path: inFolders([folder]) },
    to: {
      path: '^(src|dist|editor|scripts|test)/',
      pathNot: [inFolders(layersUnder(folder)), CONTRACTS[folder] ?? []].flat(),
    },
  })),
  {
    name: 'unknown-layer',
    comment: 'Give this folder its place among the layers in .dependency-cruiser.js.',
    from: { path: '^src/', pathNot: inFolders(Object.keys(LAYERS)) },
    to: {},
  },
  {
    name: 'no-circle',
    comment: 'Move what both files need into a third.',
    from: { path: '^src/' },
    to: { circular: true },
  },
  {
    name: 'node-module-in-browser',
    comment: "A browser may load this file. Node's modules belong in cli/ or in a *.node.ts.",
    from: browserCode,
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'node-code-in-browser',
    comment: 'A browser may load this file, and what it imports runs only in Node.',
    from: browserCode,
    to: { path: [...NODE_FILES, `node_modules/(${NODE_PACKAGES.join('|')})/`] },
  },
  {
    name: 'react-in-its-entries',
    comment: 'React and fiber are optional peers, so only their own entries may need them.',
    from: { path: '^src/', pathNot: '^src/hosts/(react|fiber)/' },
    to: {
      path: ['^src/hosts/(react|fiber)/', 'node_modules/(@types/)?react/', 'node_modules/@react-three/'],
    },
  },
  {
    name: 'editor-entry',
    comment: 'The editor imports the public entries and iskra/tools. Export this from src/tools/index.ts.',
    from: { path: '^editor/' },
    to: {
      path: '^(src|dist)/',
      pathNot: ['^src/tools/index[.]ts$', '^src/entries/', '^src/hosts/three/index[.]ts$'],
    },
  },
  {
    name: 'unresolved',
    comment: 'No rule can be checked for an import that leads nowhere.',
    from: {},
    to: { couldNotResolve: true, pathNot: '^embedded:' },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    tsPreCompilationDeps: true,
    webpackConfig: { fileName: fileURLToPath(new URL('scripts/import-aliases.js', import.meta.url)) },
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'types', 'default'] },
    skipAnalysisNotInRules: true,
  },
};
