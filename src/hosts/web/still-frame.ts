import type { Rgba } from '../../math/color.js';
import { createScratch } from './scratch.js';

/** Seconds, denser early, and off the whole numbers at which bursts tend to repeat. */
const MOMENTS = [0.04, 0.1, 0.2, 0.35, 0.6, 0.9, 1.3, 2.2, 3.3, 5.2, 7.3, 10.2, 15.3, 30.2, 60.3];
/** The search goes past this only while nothing has shown. */
const USUAL_END = 3.3;
const THUMBNAIL = 64;

/** How far a picture is from the bare background. The root favours a spread-out effect over one bright dot. */
export function presenceOf(pixels: Uint8ClampedArray, background: Rgba): number {
  let sum = 0;
  for (let i = 0; i < pixels.length; i += 4) {
    let difference = Math.abs(pixels[i + 3] - background[3] * 255);
    for (let c = 0; c < 3; c++) {
      const channel = (pixels[i + c] * pixels[i + 3]) / 255;
      difference = Math.max(difference, Math.abs(channel - background[c] * background[3] * 255));
    }
    if (difference > 1) sum += Math.sqrt(difference);
  }
  return sum;
}

/** The moment at which an effect shows most. It judges pictures, so a million particles need not be read back. */
export function findStillMoment(drawAt: (time: number) => HTMLCanvasElement, background: Rgba): number {
  const thumbnail = createScratch(THUMBNAIL);
  thumbnail.globalCompositeOperation = 'copy';
  thumbnail.imageSmoothingQuality = 'high';
  let best = { time: 0.9, presence: 0 };
  for (const time of MOMENTS) {
    if (time > USUAL_END && best.presence > 0) break;
    thumbnail.drawImage(drawAt(time), 0, 0, THUMBNAIL, THUMBNAIL);
    const presence = presenceOf(thumbnail.getImageData(0, 0, THUMBNAIL, THUMBNAIL).data, background);
    if (presence > best.presence) best = { time, presence };
  }
  return best.time;
}
