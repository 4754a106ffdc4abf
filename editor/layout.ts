import type { Signal } from '@preact/signals';
import { remembered } from './remembered.js';

export interface PaneWidth {
  pixels: Signal<number>;
  initial: number;
  min: number;
  max: number;
}

function paneWidth(name: string, initial: number, min: number, max: number): PaneWidth {
  return { pixels: remembered(name, initial), initial, min, max };
}

const isWide = innerWidth >= 1700;

export const formsWidth = paneWidth('forms', isWide ? 340 : 304, 280, 520);
export const textWidth = paneWidth('text', isWide ? 500 : 340, 260, 900);
export const isTextShown = remembered<boolean>('textShown', true);
