// `npm run site` builds the site and serves it. With `-- --no-serve` it only builds.
// `-- --base /iskra/` builds it for that path of a host, in place of the root.
import { join, posix } from 'node:path';
import { parseArgs } from 'node:util';
import { buildSite } from './build.js';
import { serve } from './serve.js';

const { values } = parseArgs({
  options: {
    port: { type: 'string' },
    base: { type: 'string', default: '/' },
    'no-serve': { type: 'boolean' },
  },
});
const base = posix.join('/', values.base, '/');
const folder = await buildSite(base);
console.log(`The site is in ${join(folder, base)}`);
if (!values['no-serve']) {
  try {
    console.log(`Open ${(await serve(folder, Number(values.port))).origin}${base}`);
  } catch (error) {
    console.error(`Cannot serve on port ${values.port ?? 8000}: ${error.message}`);
    process.exit(1);
  }
}
