import type { DrawPrograms } from '../../../plan/draw.js';
import type { Stored } from '../../../plan/stored.js';
import { Graph, Stage } from '../../ir/graph.js';
import type { DrawFile } from '../../schema/draw.js';
import { Keys, type ParticleScope } from '../../modules/keys.js';
import { lowerDrawing } from './drawing.js';
import { Images } from '../images.js';

/** The programs for sprites that no emitter made, such as glyphs. With no material, they read only a batch's columns. */
export function plainPrograms(draw: DrawFile): Stored<DrawPrograms> {
  const graph = new Graph();
  // What fills the columns is of no account here.
  const any = graph.input('f32', 'record', 0, Stage.particle);
  const vector = [any, any, any];
  const scope: ParticleScope = {
    names: () => [],
    lookUp: () => [any],
    random: () => any,
    progress: () => any,
    report() {},
  };
  const particle = {
    position: vector,
    size: [any, any],
    rotation: any,
    ySign: 1,
    color: [...vector, any],
    age: any,
    preciseAge: () => any,
    stroke: 0,
    scale: 1,
    heading: () => vector,
    localHeading: () => vector,
    pointInHost: () => vector,
    point: 0,
    directionInHost: () => vector,
    normalInHost: () => vector,
    positionAgo: () => vector,
  };
  const keys = new Keys(draw, { path: [], stream: '' }, scope);
  return lowerDrawing(graph, keys, particle, new Images(new Map()))?.draw.programs as Stored<DrawPrograms>;
}
