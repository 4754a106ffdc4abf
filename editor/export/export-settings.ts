import { signal } from '@preact/signals';
import type { ParamValue } from 'iskra';
import { stemOf } from '../files/names.js';
import { openFile } from '../files/open-file.js';
import { revision } from '../preview/effect/load.js';
import { seed, goodEffect, paramValues } from '../state.js';
import type { Job } from './jobs.js';

export const BACKGROUNDS = {
  Transparent: [0, 0, 0, 0],
  Black: [0, 0, 0, 1],
  White: [1, 1, 1, 1],
} as const;

export type Kind = 'png' | 'gif' | 'sheet';

export interface ExportSettings {
  readonly width: number;
  readonly height: number;
  readonly background: keyof typeof BACKGROUNDS;
  readonly start: number;
  readonly duration: number;
  readonly fps: number;
  readonly loop: boolean;
}

const CLIP = { start: 0, duration: 2, fps: 25, loop: false };

export const kind = signal<Kind>('png');

/** Each kind keeps its own for as long as the page lives. */
export const settings = signal<Record<Kind, ExportSettings>>({
  png: { ...CLIP, width: 1024, height: 768, background: 'Transparent' },
  gif: { ...CLIP, width: 480, height: 360, background: 'Black' },
  sheet: { ...CLIP, width: 256, height: 256, background: 'Transparent' },
});

export function change(changed: Partial<ExportSettings>, of = kind.peek()): void {
  settings.value = { ...settings.peek(), [of]: { ...settings.peek()[of], ...changed } };
}

/** The last effect that loaded, with the preview's seed and params. */
export function presentJob(): Job {
  const { background, start, ...rest } = settings.peek()[kind.peek()];
  const { file, textures } = revision.peek()!.compiled;
  return {
    kind: kind.peek(),
    effect: file,
    stem: stemOf(openFile.peek().name),
    options: {
      ...rest,
      start: rest.loop ? 0 : start,
      background: BACKGROUNDS[background],
      seed: seed.peek(),
      params: movedParams(),
      // All of them, so that the worker reads and fetches nothing.
      textures: Object.fromEntries(textures),
    },
  };
}

/** The params whose sliders are off their defaults. A slider may outlive its param, which an instance would refuse. */
export function movedParams(): Record<string, ParamValue> {
  const params = goodEffect.value?.params ?? {};
  const isMoved = ([name, value]: [string, ParamValue]) =>
    Object.hasOwn(params, name) && String(value) !== String(params[name].default);
  return Object.fromEntries(Object.entries(paramValues.value).filter(isMoved));
}
