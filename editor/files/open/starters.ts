import { readableJson } from 'iskra/tools';
import { NEW_CELLS, NEW_PARTICLES } from '../../forms/model/new-emitters.js';

const fileOf = (view: object, emitter: object): string =>
  `${readableJson({ version: 1, view, emitters: [emitter] })}\n`;

/** The text of a new effect. A cell is a whole unit high, so cells need a taller view. */
export const STARTERS = {
  particles: fileOf({ center: [0, 1], height: 4 }, NEW_PARTICLES),
  cells: fileOf({ center: [0.5, 3.5], height: 12 }, NEW_CELLS),
};
