import { signal } from '@preact/signals';
import type { Mode } from 'iskra/terminal';

// How the effect is looked at. None of it is written to the file.

export const RENDERERS = { webgpu: 'WebGPU', webgl2: 'WebGL2', canvas: 'CPU', terminal: 'Terminal' };
export type Renderer = keyof typeof RENDERERS;

/** Undefined until the browser has said what it can do. */
export const renderer = signal<Renderer | undefined>(undefined);
/** Why a renderer cannot run here. */
export const refusals = signal<Partial<Record<Renderer, string>>>({});
export const terminalMode = signal<Mode>('half');

export const BACKGROUNDS = { dark: '#0b0b0d', light: '#ecebe8', checker: '#0000' };
export const background = signal<string>(BACKGROUNDS.dark);

export const showsCost = signal(false);
export const showsGuides = signal(true);
/** What a plain drag does. */
export const dragTool = signal<'pan' | 'orbit'>('pan');
/** Lifts the budget of particles, until another effect is opened. */
export const showsAll = signal(false);
