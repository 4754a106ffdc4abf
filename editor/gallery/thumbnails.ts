import { signal } from '@preact/signals';
import { BakeWorker } from '../export/bake-worker.js';
import { PRESET_NAMES, presetEffect } from './presets.js';

const SIZE = { width: 320, height: 240, pixelRatio: 240 / 480, duration: 1 };

/** The address of each preset's picture, once it is drawn. */
export const thumbnails = signal<Record<string, string>>({});

/** Draws those that are still missing, until the returned function is called. */
export function drawThumbnails(): () => void {
  const worker = new BakeWorker();
  const drawAll = async () => {
    for (const name of PRESET_NAMES.filter((name) => !thumbnails.peek()[name])) {
      const [{ bytes }] = await worker.bake({
        kind: 'thumbnail',
        effect: presetEffect(name),
        stem: name,
        options: SIZE,
      });
      const url = URL.createObjectURL(new Blob([bytes], { type: 'image/png' }));
      thumbnails.value = { ...thumbnails.peek(), [name]: url };
    }
  };
  drawAll()
    .catch(reportError)
    .finally(() => worker.stop());
  return () => worker.stop();
}
