import { signal } from '@preact/signals';
import type { ParamValue } from 'iskra';
import { goodEffect, paramValues } from '../state.js';
import type { Kind } from './formats.js';

export const BACKGROUNDS = {
  Transparent: [0, 0, 0, 0],
  Black: [0, 0, 0, 1],
  White: [1, 1, 1, 1],
} as const;

export interface ExportSettings {
  readonly width: number;
  readonly height: number;
  readonly background: keyof typeof BACKGROUNDS;
  readonly framing: 'preview' | 'effect' | 'fit';
  readonly start: number;
  readonly duration: number;
  /** Frames a second as they were typed: a number or a fraction. */
  readonly rate: string;
  readonly loop: boolean;
  readonly shutter: number;
  /** Default: as in the preview. */
  readonly pixelRatio?: number;
  /** Expressions of `time`, or blank. */
  readonly position: string;
  readonly rotation: string;
  /** For a sheet. */
  readonly trim: boolean;
  readonly maxSize: number;
}

const USUAL = {
  ...{ start: 0, duration: 2, rate: '25', loop: false, shutter: 0, position: '', rotation: '' },
  ...{ trim: false, maxSize: 8192 },
  framing: 'preview',
  background: 'Transparent',
} as const;
const VIDEO = { ...USUAL, width: 1280, height: 720, rate: '30' };

export const kind = signal<Kind>('png');

/** Each kind keeps its own for as long as the page lives. */
export const settings = signal<Record<Kind, ExportSettings>>({
  png: { ...USUAL, width: 1024, height: 768, rate: '30' },
  gif: { ...USUAL, width: 480, height: 360, background: 'Black' },
  webp: { ...USUAL, width: 480, height: 360 },
  mp4: { ...VIDEO, background: 'Black' },
  webm: VIDEO,
  mov: { ...VIDEO, width: 1920, height: 1080 },
  sheet: { ...USUAL, width: 256, height: 256 },
});

export function change(changed: Partial<ExportSettings>, of = kind.peek()): void {
  settings.value = { ...settings.peek(), [of]: { ...settings.peek()[of], ...changed } };
}

/** NaN unless the text is a number or a fraction. */
export function rateOf(text: string): number {
  const [frames, seconds = 1, ...more] = text.split('/').map(Number);
  return more.length === 0 ? frames / seconds : NaN;
}

/** The params whose sliders are off their defaults. A slider may outlive its param, which an instance would refuse. */
export function movedParams(): Record<string, ParamValue> {
  const params = goodEffect.value?.params ?? {};
  const isMoved = ([name, value]: [string, ParamValue]) =>
    Object.hasOwn(params, name) && String(value) !== String(params[name].default);
  return Object.fromEntries(Object.entries(paramValues.value).filter(isMoved));
}
