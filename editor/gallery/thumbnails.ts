import { signal } from '@preact/signals';
import type { EffectFile } from 'iskra/tools';
import { BakeWorker } from '../export/bake-worker.js';
import { FIELD_OF_VIEW, kindOf, SCENE_PITCH } from '../../examples/gallery/preset-kind.js';
import { presetEffect } from './presets.js';

const SIZE = { width: 320, height: 240, pixelRatio: 240 / 480, duration: 1 };

/** The address of each preset's picture, once it is drawn. Empty for one that failed. */
export const thumbnails = signal<Record<string, string>>({});

/** From above, at the distance from which the view fills the picture. */
function cameraOf(view: NonNullable<EffectFile['view']>) {
  const { center: [x, y] = [0, 0], height, width = 0 } = view;
  const shown = Math.max(height, (width * SIZE.height) / SIZE.width);
  const distance = shown / 2 / Math.tan((FIELD_OF_VIEW * Math.PI) / 360);
  const position = [x, y + distance * Math.sin(SCENE_PITCH), distance * Math.cos(SCENE_PITCH)] as const;
  return { position, target: [x, y, 0] as const, fov: FIELD_OF_VIEW };
}

async function draw(worker: BakeWorker, name: string): Promise<string> {
  const effect = presetEffect(name);
  const options = {
    ...SIZE,
    camera: effect.view && kindOf(name) === 'scene' ? cameraOf(effect.view) : undefined,
  };
  const [{ bytes }] = await worker.bake('thumbnail', { effect, stem: name, options });
  return URL.createObjectURL(new Blob([bytes], { type: 'image/png' }));
}

/** Draws those that are missing, each time the first that `wanted` lists, until the returned function is called. */
export function drawThumbnails(wanted: () => readonly string[]): () => void {
  const worker = new BakeWorker();
  const next = () => wanted().find((name) => !(name in thumbnails.peek()));
  const drawAll = async () => {
    for (let name = next(); name; name = next()) {
      const url = await draw(worker, name).catch((error) => (reportError(error), ''));
      thumbnails.value = { ...thumbnails.peek(), [name]: url };
    }
  };
  drawAll().finally(() => worker.stop());
  return () => worker.stop();
}
