import { Unavailable, type Painter, type PlayerBackend } from './painter.js';
import { openWebgl2 } from './webgl2.js';
import { openWebgpu } from './webgpu.js';

/** Best first. Each imports its back end only once it knows that it can run. */
const OPENERS: Record<PlayerBackend, (canvas: HTMLCanvasElement) => Promise<Painter>> = {
  webgpu: openWebgpu,
  webgl2: openWebgl2,
  canvas: async (canvas) => (await import('./canvas.js')).openCanvas(canvas),
};

export const BACKENDS = Object.keys(OPENERS) as readonly PlayerBackend[];

export async function choosePainter(canvas: HTMLCanvasElement, wanted?: PlayerBackend): Promise<Painter> {
  const refusals: string[] = [];
  for (const name of wanted ? [wanted] : BACKENDS) {
    try {
      return await OPENERS[name](canvas);
    } catch (error) {
      if (!(error instanceof Unavailable)) throw error;
      refusals.push(`the back end "${name}" is not available: ${error.message}`);
    }
  }
  throw new Error(refusals.join('\n'));
}
