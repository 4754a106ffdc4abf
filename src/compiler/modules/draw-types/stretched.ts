import { lazy } from '../../lazy.js';
import { STRETCHED_KEYS } from '../drawing/keys.js';
import { defineDrawType } from './draw-type.js';

const code = lazy(() => import('../drawing/stretched.js'));

/** A billboard whose top points along the particle's travel on screen, and which grows with it. */
export const stretched = defineDrawType({
  primitive: 'quad',
  texture: 'soft',
  keys: STRETCHED_KEYS,
  lower: (keys, particle) => code().lowerStretched(keys, particle),
});
