import { loadScript } from '../../load-script.js';
import type * as Scene from './index.js';

let loading: Promise<typeof Scene> | undefined;

/** The one way to the modules that import three. After a failure, the next call tries again. */
export function loadScene(): Promise<typeof Scene> {
  loading ??= loadScript('three.js').then(() => import('./index.js'));
  loading.catch(() => (loading = undefined));
  return loading;
}
