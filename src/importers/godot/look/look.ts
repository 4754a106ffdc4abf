import type { Value } from '../../../compiler/modules/values/schema.js';
import type { DrawFile } from '../../../compiler/schema/draw.js';
import { clamp01, clamp } from '../../../math/clamp.js';
import { decompose } from '../../shared/transform.js';
import { product } from '../../shared/values.js';
import type { System } from '../system.js';
import { curveValue } from '../values/print.js';
import { colorOf } from './color.js';
import { flipbookOf } from './flipbook.js';
import { surfaceIn2D, surfaceIn3D } from './materials.js';
import { type Body, type Pass, passesOf, QUAD_AXES } from './passes.js';
import { pixelKeysOf } from './pixel.js';
import { shapeOf, sizeOf } from './size.js';
import type { Surface } from './surface.js';
import type { Textures } from './textures.js';
import { FACE_Y, FACE_Z, turnIn2D, turnIn3D } from './turn.js';

/** One way in which a particle is drawn. */
export interface Look {
  readonly surface: Surface;
  readonly draw: DrawFile;
  readonly size: Value;
  readonly rotation?: Value;
  readonly color?: Value;
}

const OPPOSITE = { front: 'back', back: 'front', both: 'both' } as const;

type Form = Omit<Look, 'surface' | 'color'>;

/** Godot scales a billboard along each axis of a local node, and Iskra by the largest scale of the frame. */
function unevenness({ frame, isLocal }: System, dropsScale = false): number[] {
  const scale = decompose(frame).scale.map(Math.abs);
  return scale.map((part) => (isLocal ? (dropsScale ? 1 : part) / (Math.max(...scale) || 1) : 1));
}

function sortOf({ node, is2D, isGpu }: System, { blend }: Surface): DrawFile['sort'] {
  const orders =
    isGpu && !node.isGodot3
      ? ([undefined, undefined, 'newest', 'depth'] as const)
      : ([undefined, undefined, 'depth'] as const);
  const order = orders[node.number('draw_order')];
  return blend !== 'alpha' || (is2D && order === 'depth') ? undefined : order;
}

function trailOf(system: System, { width, profile, segments }: Body & { kind: 'trail' }): Form {
  const length = Math.max(system.node.number('trail_lifetime', 0.3) / system.pace, 1 / 60);
  const widthAlong = profile && curveValue(profile);
  const draw: DrawFile = {
    type: 'trail',
    length,
    segments: clamp(Math.round(segments), 1, 32),
    widthAlong,
  };
  return { draw, size: sizeOf(system, [width], [0], [1]) };
}

function quadOf(system: System, surface: Surface, body: Body & { kind: 'quad' }, frame: number[]): Form {
  const { draw, rotation } = system.is2D ? turnIn2D(system) : turnIn3D(system, surface, body.face);
  const isFixed = draw.type === 'quad';
  const stretch = isFixed ? [1, 1] : unevenness(system, surface.dropsScale);
  const sides = body.size.map((side, i) => side * stretch[i]);
  const size = surface.dropsScale
    ? shapeOf(sides, frame)
    : sizeOf(system, sides, QUAD_AXES[isFixed ? body.face : FACE_Z], frame);
  return {
    draw: {
      ...draw,
      pivot: body.pivot,
      flipbook: flipbookOf(system, surface),
      sort: sortOf(system, surface),
    },
    size,
    rotation,
  };
}

function meshOf(
  system: System,
  surface: Surface,
  { mesh, size, isInsideOut }: Body & { kind: 'mesh' },
): Form {
  const side = isInsideOut && surface.side ? OPPOSITE[surface.side] : surface.side;
  const { draw, rotation } = turnIn3D(system, surface);
  return {
    draw: { ...draw, mesh, side, flipbook: flipbookOf(system, surface), sort: sortOf(system, surface) },
    size: surface.dropsScale ? size[0] : sizeOf(system, size, [0, 1, 2], [1, 1, 1]),
    rotation,
  };
}

async function lookOf(
  system: System,
  surface: Surface,
  body: Body | undefined,
  textures: Textures,
): Promise<Look> {
  const { placed, node, is2D } = system;
  const isTrail = body ? body.kind === 'trail' : node.flag('trail_enabled');
  const found = surface.texture && (await textures.find(surface.texture, placed.name, isTrail));
  const frame = [
    (found?.width ?? 1) / (surface.sheet?.columns ?? 1),
    (found?.height ?? 1) / (surface.sheet?.rows ?? 1),
  ];
  // In 2D the texture is the body.
  body ??= isTrail
    ? { kind: 'trail', width: frame[0], segments: node.number('trail_sections', 8) }
    : { kind: 'quad', size: frame, face: FACE_Z };
  let form: Form;
  if (body.kind === 'trail') form = trailOf(system, body);
  else if (body.kind === 'quad') form = quadOf(system, surface, body, frame);
  else if (body.kind === 'mesh') form = meshOf(system, surface, body);
  else if (body.kind === 'point') form = { draw: { sizeUnit: 'pixels' }, size: product(surface.pointSize) };
  else if (surface.billboard || found)
    form = quadOf(
      system,
      { ...surface, billboard: 'particles' },
      { kind: 'quad', size: [1, 1], face: FACE_Z },
      frame,
    );
  else form = meshOf(system, surface, { kind: 'mesh', mesh: 'sphere', size: [1, 1, 1] });
  const isMesh = form.draw.type === 'mesh';
  const texture = found?.texture ?? (isMesh ? undefined : isTrail ? 'square' : (surface.standIn ?? 'square'));
  const pixel = await pixelKeysOf(surface, isMesh, placed.name, textures);
  const color = colorOf(system, surface, is2D ? 1 : 1 - clamp01(node.number('transparency')) || 1);
  return { ...form, surface, color, draw: { ...form.draw, texture, ...pixel } };
}

function loseTurns(
  { node, flag, isFlat }: System,
  { source, body, material }: Pass,
  { billboard, side = 'both' }: Surface,
): void {
  // A quad that stands still is made to be seen from its front. One that spins shows its back half the time.
  const spins = flag('rotate_y') && !isFlat && !billboard && !node.number('transform_align');
  if (body.kind === 'quad' && body.face !== FACE_Y && spins && side !== 'both')
    material?.lose('cull_mode', 'dropped', 'a quad shows both of its sides');
  if (body.kind !== 'trail' && node.flag('trail_enabled'))
    node.lose('trail_enabled', 'dropped', 'only a RibbonTrailMesh or a TubeTrailMesh is drawn as a trail');
  if (body.kind === 'mesh' && !body.isRound && (billboard || node.number('transform_align') % 2 === 1))
    source.lose('', 'approximated', 'a mesh does not turn to face the camera');
}

/** One for a 2D system, and one for each draw pass of a 3D one. */
export async function looksOf(system: System, textures: Textures): Promise<Look[]> {
  if (system.is2D) return [await lookOf(system, await surfaceIn2D(system, textures), undefined, textures)];
  const looks: Look[] = [];
  for (const pass of await passesOf(system)) {
    const surface = await surfaceIn3D(pass.material, pass.body.kind !== 'mesh', textures);
    loseTurns(system, pass, surface);
    looks.push(await lookOf(system, surface, pass.body, textures));
  }
  return looks;
}
