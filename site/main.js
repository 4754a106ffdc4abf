// `npm run site` builds the site and serves it. With `-- --no-serve` it only builds.
import { parseArgs } from 'node:util';
import { buildSite } from './build.js';
import { serve } from './serve.js';

const { values } = parseArgs({ options: { port: { type: 'string' }, 'no-serve': { type: 'boolean' } } });
const folder = await buildSite();
console.log(`The site is in ${folder}`);
if (!values['no-serve']) {
  try {
    console.log(`Open ${(await serve(folder, Number(values.port))).origin}/`);
  } catch (error) {
    console.error(`Cannot serve on port ${values.port ?? 8000}: ${error.message}`);
    process.exit(1);
  }
}
