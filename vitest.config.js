import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

export default defineConfig({
  resolve: {
    // Tests import the public names and run the source. Presets exist only as a build product.
    alias: [
      { find: /^iskra$/, replacement: path('src/entries/index.ts') },
      { find: /^iskra\/presets$/, replacement: path('dist/entries/presets.js') },
      { find: /^iskra\/(\w+)$/, replacement: path('src/entries/$1.ts') },
      { find: '#local-files', replacement: path('src/entries/local-files.node.ts') },
    ],
  },
  test: { include: ['test/**/*.test.ts'], testTimeout: 60_000 },
});
