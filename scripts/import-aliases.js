// Resolves the package's own names to src/ instead of dist/, for .dependency-cruiser.js. It reads aliases only in
// the form of a webpack configuration.
import { resolve } from 'node:path';

export default {
  resolve: {
    alias: {
      '#platform': resolve('src/loading/platform.ts'),
      '#image-decoder': resolve('src/images/decoder.ts'),
      iskra$: resolve('src/entries/index.ts'),
      iskra: ['src/entries', 'src/hosts', 'src'].map((folder) => resolve(folder)),
    },
  },
};
