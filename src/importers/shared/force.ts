import type { EmitterFile } from '../../compiler/schema/emitter.js';

export type Force = NonNullable<EmitterFile['forces']>[number];
