import type { Value } from '../../compiler/modules/values/schema.js';
import { compose, fromEuler, IDENTITY, invert, type Matrix, multiply } from '../../math/matrix.js';
import { decompose } from '../shared/transform.js';
import { Item } from './scene/item.js';
import type { Placed } from './scene/place.js';

/** A particle node, with its settings in the terms that all four kinds of both versions share. */
export interface System {
  readonly placed: Placed;
  readonly node: Item;
  /** The process material, or the node itself for CPU particles. */
  readonly process: Item;
  readonly is2D: boolean;
  readonly isGpu: boolean;
  readonly isLocal: boolean;
  /** `disable_z`: it moves and turns in the xy plane. */
  readonly isFlat: boolean;
  /** A shader of its own moves it. */
  readonly isCustom: boolean;
  /** `speed_scale`. */
  readonly pace: number;
  /** In real seconds. */
  readonly lifetime: number;
  /** With y up. */
  readonly gravity: readonly number[];
  /** From the scene, in the terms of this system's kind, to the effect. */
  readonly toEffect: Matrix;
  /** The emitter's frame in the effect's. */
  readonly frame: Matrix;
  /** From the node's own space to `frame`. It acts on a start point and a start velocity. */
  readonly birth: Matrix;
  readonly attributes: Record<string, Value>;
  flag(name: 'align_y' | 'rotate_y' | 'damping_as_friction'): boolean;
}

export const FLIP_Y = compose(undefined, undefined, [1, -1, 1]);
const MIN_LIFETIME = 0.001;

const KNOWN = new RegExp(
  '^((initial|angular|orbit|radial|directional)_velocity|(linear|radial|tangential)_accel|damping|angle|scale|' +
    'scale_over_velocity|hue_variation|anim_(speed|offset))(_min|_max|_curve|_random)?$|' +
    '^(emission_|turbulence_|collision_|sub_emitter_|(particle_)?flag_(align_y|rotate_y|disable_z|damping_as_friction)$)|' +
    '^(lifetime_randomness|direction|spread|flatness|gravity|velocity_pivot|velocity_limit_curve|alpha_curve|' +
    'inherit_velocity_ratio|color|color_ramp|color_initial_ramp|attractor_interaction_enabled|trail_divisor|render_priority)$',
);

export const isNode2D = ({ item }: Placed): boolean => item.type.endsWith('2D');

function processOf(node: Item): Item | undefined {
  const material = node.resource('process_material');
  if (!material)
    return void node.lose('process_material', 'dropped', 'there is none, so Godot shows nothing');
  if (/^Particle(s|Process)Material$/.test(material.type) && !material.file?.fault) {
    material.loseUnknown(KNOWN);
    if (material.number('trail_divisor') > 1)
      material.lose('trail_divisor', 'dropped', 'each particle goes its own way, and follows no other');
    return material;
  }
  const cause = material.file?.fault ?? 'a custom shader is not converted';
  material.lose('', 'dropped', `${cause}; the particles stay where they are born`);
  return new Item(node.project, 'ShaderMaterial', material.label, []);
}

/**
 * Outside local coordinates, a node's scale acts only on where particles start and how fast, and so does its
 * rotation where the shader writes a particle's own axes anew.
 */
function frameOf(matrix: Matrix, keepsAxes: boolean): Matrix {
  const { position, rotation } = decompose(matrix);
  return compose(position, keepsAxes ? fromEuler(rotation) : undefined);
}

/** `toEffect` takes the scene, with y up, to the effect. Undefined for a node that makes no particles. */
export async function readSystem(placed: Placed, toEffect: Matrix): Promise<System | undefined> {
  const { item: node } = placed;
  await node.link(node.keys.filter((key) => /material|texture|mesh|draw_pass_|curve|ramp/.test(key)));
  const [is2D, isGpu] = [isNode2D(placed), !node.type.startsWith('CPU')];
  const process = isGpu ? processOf(node) : node;
  if (!process) return undefined;
  const flag = (name: string): boolean =>
    process.flag(`particle_flag_${name}`) || process.flag(`flag_${name}`);
  const isCustom = process.type === 'ShaderMaterial';
  const isLocal = node.flag('local_coords', node.isGodot3);
  let isFlat = flag('disable_z') || (is2D && !isGpu);
  let gravity = process.vector('gravity', is2D && !isGpu ? [0, node.isGodot3 ? 98 : 980, 0] : [0, -9.8, 0]);
  // A 2D node sets up a material that is still as it is made for 3D.
  if (is2D && !isFlat && `${gravity}` === '0,-9.8,0') [isFlat, gravity] = [true, [0, 98, 0]];
  if (is2D) gravity = [gravity[0], -gravity[1], gravity[2]];
  const flip = is2D ? FLIP_Y : IDENTITY;
  const matrix = multiply(flip, is2D ? placed.matrix2D : placed.matrix3D, flip);
  const frame = isLocal ? matrix : frameOf(matrix, !is2D && !isFlat && (node.isGodot3 || !flag('rotate_y')));
  // At 0 it waits for a script.
  const pace = Math.abs(node.number('speed_scale', 1)) || 1;
  return {
    placed,
    node,
    process,
    is2D,
    isGpu,
    isLocal,
    isFlat,
    isCustom,
    pace,
    lifetime: Math.max(node.number('lifetime', 1) / pace, MIN_LIFETIME),
    gravity: isCustom ? [0, 0, 0] : [gravity[0], gravity[1], isFlat ? 0 : gravity[2]],
    toEffect: multiply(toEffect, flip),
    frame: multiply(toEffect, frame),
    birth: isLocal ? flip : multiply(invert(frame), matrix, flip),
    attributes: {},
    flag,
  };
}
