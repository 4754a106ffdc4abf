import * as library from 'gifenc';

type Library = Pick<typeof library, 'GIFEncoder' | 'quantize'>;

/** A bundler takes gifenc's ES module. Node takes its CommonJS one, and finds the names only under `default`. */
export const gifenc: Library = 'quantize' in library ? library : (library as { default: Library }).default;
