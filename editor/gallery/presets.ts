import texts from 'embedded:presets';
import type { EffectFile } from 'iskra/tools';
import { readData } from '../document/tree.js';

export const PRESET_NAMES = Object.keys(texts);

/** With plain line feeds, also where the editor was built from a checkout on Windows. */
export const presetText = (name: string): string => texts[name].replaceAll('\r\n', '\n');

const effects: Record<string, EffectFile> = {};

export const presetEffect = (name: string): EffectFile =>
  (effects[name] ??= readData(texts[name]) as EffectFile);
