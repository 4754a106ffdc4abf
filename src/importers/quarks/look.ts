// The render modes.
import type { Value } from '../../compiler/modules/values/schema.js';
import type { DrawFile } from '../../compiler/schema/draw.js';
import type { EmitterFile } from '../../compiler/schema/emitter.js';
import { short } from '../shared/numbers.js';
import { unlessEmpty } from '../shared/collections.js';
import { colorTerm } from '../shared/colors.js';
import type { MaterialModule } from '../shared/types.js';
import { sum } from '../shared/values.js';
import { colorOf, colorProduct, sizeOf } from './appearance.js';
import type { Assets } from './assets.js';
import { type Draft, largestOf, launchOf } from './draft.js';
import type { Reader } from '../shared/reader.js';
import { flipbookOf, readTiles, trailTileOf } from './flipbook.js';
import { PUSHES, unslowed } from './forces.js';
import { rectangleOf } from './geometry.js';
import { type Material, readMaterial, GAMMA } from './material.js';
import { orientationOf } from './orientation.js';
import { intoAxes } from './pose.js';
import { rotationOf } from './rotation.js';
import type { Start } from './shapes.js';
import { behaviorsOf } from './system.js';
import { product } from './terms.js';
import { trailOf } from './trail.js';

type Look = Pick<EmitterFile, 'size' | 'rotation' | 'color'> & { draw: DrawFile };

const unless = <T>(value: T, usual: unknown): T | undefined =>
  `${value}` === `${usual}` ? undefined : value;

/** One of the world's directions, in the emitter's frame. */
const fromWorld = ({ frame }: Draft, direction: number[]): number[] =>
  intoAxes(frame, direction).map((x, i) => short((x * largestOf(frame.scale)) / frame.scale[i]));

/** The texture's left edge is at the particle, and the rest trails it. The length is in widths. */
function stretchOf(draft: Draft): { axis: Value; length: Value } {
  const { system, frame } = draft;
  const settings = system.field.get('rendererEmitterSettings');
  const perSpeed = system.field.get('speedFactor').number(settings.get('speedFactor').number(0));
  const isPushed = behaviorsOf(system, ...PUSHES.keys()).length > 0;
  for (const behavior of isPushed ? behaviorsOf(system, 'OrbitOverLife', 'Noise') : [])
    behavior.lose(
      'approximated',
      'it also turns the stretched particles, which three.quarks leaves as they are',
    );
  const axis = isPushed ? 'velocity' : launchOf(draft);
  const slowing = isPushed && perSpeed ? unslowed(draft, settings.get('speedFactor')) : 1;
  const bySpeed = product(perSpeed * largestOf(frame.scale), `length(${axis})`, slowing);
  return { axis, length: sum(settings.get('lengthFactor').number(0), bySpeed) };
}

async function meshKeys(
  entry: Reader | undefined,
  { side, isUpsideDown, isLit }: Material,
  assets: Assets,
): Promise<DrawFile> {
  if (!entry) return { type: 'mesh', mesh: 'plane', side, ...(isUpsideDown && { flip: [0, 1] }) };
  // Iskra tells a front by its normals, and three.js by the order of its vertices. Exporters' normals may disagree.
  const mesh = await assets.mesh(entry, `${isUpsideDown} ${isLit}`, ({ uvs, normals, ...rest }) => ({
    ...rest,
    normals: isLit ? normals : undefined,
    uvs: uvs?.map((x, i) => (i % 2 && !isUpsideDown ? 1 - x : x)),
  }));
  return { type: 'mesh', mesh, side };
}

/** All that is a rectangle with the texture on it. Unless that is square, Iskra needs both sides. */
function flatKeys(draft: Draft, entry: Reader | undefined, assets: Assets, isSquare: boolean): DrawFile {
  const { mode } = draft.system;
  const rectangle = entry && rectangleOf(assets.geometry(entry));
  if (entry && !rectangle) entry.lose('approximated', 'a billboard is a square, whatever its geometry');
  const { size, center } = rectangle ?? { size: [1, 1], center: [0, 0] };
  const pivot = center.map((x, i) => short(-x / size[i]));
  const keys = { size: isSquare ? unless(size, [1, 1]) : size, pivot: unless(pivot, [0, 0]) };
  if (mode === 'vertical') return { ...keys, axis: fromWorld(draft, [0, 1, 0]) };
  if (mode === 'horizontal')
    return {
      type: 'quad',
      ...keys,
      normal: fromWorld(draft, [0, 1, 0]),
      heading: fromWorld(draft, [0, 0, -1]),
    };
  if (mode !== 'stretched') return { ...(mode === 'mesh' && { type: 'quad' }), ...keys };
  const { axis, length } = stretchOf(draft);
  return {
    axis,
    facing: 'eye',
    size: [product(size[0], length), size[1]],
    pivot: [short(pivot[0] - 0.5 / size[0]), pivot[1]],
  };
}

export async function lookOf(draft: Draft, start: Start, assets: Assets): Promise<Look> {
  const { system, life } = draft;
  const { mode, field } = system;
  const material = await readMaterial(system, assets);
  const { picture, isLit, isUpsideDown } = material;
  const tiles = readTiles(draft);
  const encoded = (x: number, i: number): number => (isLit && i < 3 ? Math.max(x, 0) ** (1 / GAMMA) : x);
  const color = colorOf(draft, (channels) => colorTerm(channels.map(encoded)), material.tint);
  const drawn = (keys: DrawFile, first: MaterialModule[]): DrawFile => {
    const modules = [...first, ...material.modules];
    const texture = picture?.texture ?? (keys.type === 'mesh' ? undefined : 'square');
    return { ...keys, texture, ...material.keys, material: unlessEmpty(modules) };
  };
  const reference = field.get('instancingGeometry');
  const spin = rotationOf(draft);
  if (mode !== 'stretched') field.get('speedFactor').ignore();
  if (mode !== 'stretched' && mode !== 'trail') field.get('rendererEmitterSettings').ignore();
  if (mode !== 'trail') for (const unused of behaviorsOf(system, 'WidthOverLength')) unused.ignore();
  // The oldest files hold the numbers of the usual square here.
  if (mode === 'trail' || Array.isArray(reference.data)) reference.ignore();
  if (mode === 'trail') {
    const { draw, ...keys } = trailOf(draft, color);
    // The texture's left edge is at the tail.
    const flip = picture && [1, Number(isUpsideDown)];
    return { ...keys, draw: drawn({ ...draw, flip }, trailTileOf(draft, tiles, material)) };
  }

  const entry = Array.isArray(reference.data)
    ? undefined
    : assets.find('geometries', reference, 'particles are squares');
  const isRectangle = !entry || rectangleOf(assets.geometry(entry)) !== undefined;
  const isSolid = mode === 'mesh' && (!isRectangle || material.side !== 'both');
  const { rotation = spin, ...orientation } = mode === 'mesh' ? orientationOf(draft, start) : {};
  const sizes = sizeOf(draft, isSolid ? 3 : 2);
  const size = product(sizes.start, sizes.factor(life));
  const isSquare = !picture || picture.height * tiles.columns === picture.width * tiles.rows;
  const keys: DrawFile = isSolid
    ? await meshKeys(entry, material, assets)
    : { ...flatKeys(draft, entry, assets, isSquare), ...(isUpsideDown && { flip: [0, 1] }) };
  if (mode === 'stretched' && hasSides(size))
    field
      .get('startSize')
      .lose('approximated', 'a stretched particle keeps its two sides, and not their mean');
  if (mode === 'stretched' && spin !== 0 && draft.children.length)
    field
      .get('startRotation')
      .lose('approximated', 'it does not turn the sub-emitters of a stretched particle');
  return {
    size: unless(size, 1),
    rotation: mode === 'stretched' ? -90 : unless(rotation, 0),
    color: colorProduct(color.start, color.factor(life)),
    draw: drawn({ ...keys, ...orientation, flipbook: flipbookOf(draft, tiles, material) }, []),
  };
}

function hasSides(size: Value): boolean {
  return (
    Array.isArray(size) || (typeof size === 'object' && 'multiply' in size && size.multiply.some(hasSides))
  );
}
