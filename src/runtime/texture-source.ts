import type { Pixels } from './sprites.js';

/** What a program may give as a texture. */
export type TextureSource = Pixels;
