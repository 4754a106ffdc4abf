import { CellBuffer, drawWorld, type Mode } from '../../entries/terminal.js';
import { MOST_BOOST } from '../../terminal/exposure.js';
import { countShown, frameScene, type Scene } from './scene.js';

const AREA = { column: 0, row: 0, columns: 80, rows: 24 };

/** The first particle is looked for in steps this short, so that even a flash is caught, and for this long. */
const SEARCH_STEP = 0.002;
const SEARCH_SECONDS = 60;
/** Seconds after the first particle. They double, to suit a spark and a bonfire alike. */
const MOMENTS = [0, 0.006, 0.012, 0.025, 0.05, 0.1, 0.2, 0.4, 0.8, 1.6];

/** The effect at one moment, as plain lines. */
export function frameAt(scene: Scene, mode: Mode, time: number): string {
  scene.instance.seek(time);
  const cells = new CellBuffer(AREA.columns, AREA.rows, { colors: 'none' });
  // A single frame has no fade to preserve, so it may be boosted further than an animation.
  drawWorld(cells, scene.world, { ...frameScene(scene, AREA), mode, boost: MOST_BOOST ** 3 });
  return `${cells.toText()}\n`;
}

/** The fullest of a few frames from the effect's start. */
export function frameUnderWay(scene: Scene, mode: Mode): string {
  const onset = findOnset(scene);
  const ink = (frame: string) => frame.replace(/\s/g, '').length;
  return MOMENTS.map((delay) => frameAt(scene, mode, onset + delay)).reduce((a, b) =>
    ink(a) > ink(b) ? a : b,
  );
}

function findOnset(scene: Scene): number {
  const { world, instance } = scene;
  while (countShown(scene) === 0 && !instance.isFinished && instance.time < SEARCH_SECONDS) {
    world.update(SEARCH_STEP);
  }
  return instance.time;
}
