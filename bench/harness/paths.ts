import { fileURLToPath } from 'node:url';

export const benchFolder = fileURLToPath(new URL('..', import.meta.url));
export const packageFolder = fileURLToPath(new URL('../..', import.meta.url));
export const builtProbesFolder = fileURLToPath(new URL('../dist', import.meta.url));
