// Emitter shapes. three.quarks fills most of them unevenly, so they are built on a `ring` whose radius is drawn.
import type { Value } from '../../compiler/modules/values/schema.js';
import { clamp01 } from '../../math/clamp.js';
import { DEGREES } from '../../math/matrix.js';
import { quote } from '../../messages/wording.js';
import { rangeOf, short } from '../shared/numbers.js';
import type { Shape } from '../shared/types.js';
import type { Assets } from './assets.js';
import { type Draft, isUniform } from './draft.js';
import type { Reader } from '../shared/reader.js';
import { sweepOf } from './sweep.js';
import { call, plus, random, type Scalar, textOf, times, vec3 } from './terms.js';

export interface Start {
  readonly shape?: Shape;
  /** Added to the shape's point. */
  readonly offset?: readonly Scalar[] | string;
  /** The shares of the start speed that go along the shape's direction, and along z. */
  readonly outwards: Scalar;
  readonly ahead?: Scalar;
  /** The share that goes straight away from the origin. */
  readonly radial?: number;
  /** Turns that leave it as it is. */
  readonly symmetry?: 'any' | 'aboutZ';
  /** A mesh with no rotation of its own turns its back on its way, or on its place. */
  readonly aims?: 'velocity' | 'position';
}

interface Site {
  readonly field: Reader;
  readonly draft: Draft;
  /** Multiplies lengths. */
  readonly scale: number;
  readonly assets: Assets;
}

interface Round {
  readonly radius: number;
  /** The share of the radius that is hollow. */
  readonly hollow: number;
  readonly arc: { startAngle?: Scalar; endAngle?: Scalar };
  readonly symmetry?: 'aboutZ';
}

function readRound({ field, draft, scale }: Site): Round {
  const radius = Math.abs(field.get('radius').number(10) * scale);
  const hollow = short(clamp01(1 - field.get('thickness').number(1)));
  const degrees = field.get('arc').number(2 * Math.PI) * DEGREES;
  const sweep = sweepOf(draft, field);
  if (sweep !== undefined) {
    const angle = draft.attributes.term('bearing', times(degrees, sweep));
    return { radius, hollow, arc: { startAngle: angle, endAngle: angle } };
  }
  if (Math.abs(degrees - 360) < 0.2) return { radius, hollow, arc: {}, symmetry: 'aboutZ' };
  return { radius, hollow, arc: { endAngle: degrees } };
}

const ring = (radius: Value, { arc }: Round): Shape => ({ type: 'ring', radius, ...arc });

function ball(site: Site, lowest: number): Start {
  const round = readRound(site);
  const { radius, hollow, symmetry } = round;
  const aims = radius ? 'position' : undefined;
  if (symmetry) {
    const keys = { radius: rangeOf([radius * hollow, radius]), fill: 'surface' } as const;
    if (lowest < 0) return { shape: { type: 'sphere', ...keys }, outwards: 1, symmetry: 'any', aims };
    return {
      shape: { type: 'hemisphere', ...keys, transform: { rotation: [90, 0, 0] } },
      outwards: 1,
      symmetry,
      aims,
    };
  }
  const { attributes } = site.draft;
  const reach = attributes.term('reach', random(radius * hollow, radius));
  const ahead = attributes.add('height', random(lowest, 1));
  const outwards = `sqrt(1 - ${ahead} * ${ahead})`;
  return {
    shape: ring(times(reach, outwards), round),
    offset: [0, 0, times(reach, ahead)],
    outwards,
    ahead,
    aims,
  };
}

function circle(site: Site): Start {
  const round = readRound(site);
  const { radius, hollow, symmetry } = round;
  return { shape: ring(rangeOf([radius * hollow, radius]), round), outwards: 1, symmetry };
}

/** Inside the rim, the part of the velocity that goes outwards is shortened twice over. */
function cone(site: Site): Start {
  const round = readRound(site);
  const reach = site.draft.attributes.term('reach', call('sqrt', random(round.hollow, 1)));
  const lean = times(site.field.get('angle').number(Math.PI / 6), reach);
  return {
    shape: ring(times(round.radius, reach), round),
    outwards: times(reach, call('sin', lean)),
    ahead: call('cos', lean),
    symmetry: round.symmetry,
  };
}

function donut(site: Site): Start {
  const { field, draft, scale } = site;
  const round = readRound(site);
  // Files from before the donut had a tube carry a cone's angle, which three.quarks no longer reads.
  field.get('angle').ignore();
  const tube = field.get('donutRadius').number(0.2 * field.get('radius').number(10)) * scale;
  const reach = draft.attributes.term('reach', random(tube * round.hollow, tube));
  const twist = draft.attributes.add('twist', 'random(0, 2 * PI)');
  const [outwards, ahead] = tube ? [`cos(${twist})`, `sin(${twist})`] : [0, 0];
  const radius = plus(round.radius, times(reach, outwards));
  const { symmetry } = round;
  // A ring has no negative radius, which a tube that is wider than the hole needs.
  const shape = Math.abs(tube) > round.radius ? ring(1, round) : ring(radius, round);
  const lift = [0, 0, times(reach, ahead)];
  const offset =
    Math.abs(tube) > round.radius ? `${pointOf(draft)} * ${plus(radius, -1)} + ${vec3(lift)}` : lift;
  return { shape, offset, outwards, ahead, symmetry, aims: tube ? 'velocity' : undefined };
}

function grid({ field, scale }: Site): Start {
  const across = (side: string, cells: string): Scalar => {
    const [length, count] = [field.get(side).number(1) * scale, Math.max(field.get(cells).number(10), 1)];
    return plus(times(length / count, `floor(random(0, ${count}))`), -length / 2);
  };
  return { offset: [across('width', 'column'), across('height', 'row'), 0], outwards: 0, ahead: 1 };
}

/** A point of the outline, drawn in towards the middle. */
function rectangle({ field, draft, scale }: Site): Start {
  const [x, y] = ['width', 'height'].map((side) => Math.abs(field.get(side).number(10) * scale) / 2);
  const corner = x / (2 * (x + y)) || 0;
  const curve = [
    [0, [-x, -y, 0]],
    [corner, [x, -y, 0]],
    [0.5, [x, y, 0]],
    [0.5 + corner, [-x, y, 0]],
    [1, [-x, -y, 0]],
  ] as const;
  const edge = draft.attributes.once('edge', {
    curve,
    over: textOf(sweepOf(draft, field) ?? 'random(0, 1)'),
  });
  const depth = random(1 - field.get('thickness').number(1), 1);
  return { offset: textOf(times(edge, depth)), outwards: 0, radial: 1, aims: 'velocity' };
}

async function surface({ field, assets, scale }: Site): Promise<Start> {
  // three.quarks writes `mesh`, and reads `geometry`.
  const [geometry, mesh] = [field.get('geometry'), field.get('mesh')];
  mesh.ignore();
  const name = await assets.surface(geometry.exists ? geometry : mesh);
  if (!name) return { outwards: 0, ahead: 1 };
  return { shape: { type: 'mesh', mesh: name, ...(scale !== 1 && { transform: { scale } }) }, outwards: 1 };
}

const point = (): Start => ({
  shape: { type: 'sphere', radius: 0 },
  outwards: 'pow(random(0, 1), 1 / 3)',
  symmetry: 'any',
  aims: 'velocity',
});

const SHAPES = new Map<string, (site: Site) => Start | Promise<Start>>([
  ['point', point],
  ['sphere', (site) => ball(site, -1)],
  ['hemisphere', (site) => ball(site, 0)],
  ['circle', circle],
  ['cone', cone],
  ['donut', donut],
  ['grid', grid],
  ['rectangle', rectangle],
  ['mesh_surface', surface],
]);

/** In the key `position`: the shape's point, without a parent's place. */
export const pointOf = ({ parent }: Draft): string => (parent ? '(position - parent.position)' : 'position');

/** An even `spread` is part of the result, and any other is still to be applied. */
export async function startOf(draft: Draft, assets: Assets): Promise<Start> {
  const field = draft.system.field.get('shape');
  const type = field.get('type').text();
  const read = SHAPES.get(type);
  if (!read)
    field.lose('approximated', `the shape ${quote(type)} is not known, so particles start at a point`);
  if (!read) field.ignore();
  const isEven = isUniform(draft.spread) && draft.spread[0] > 0;
  return (read ?? point)({ field, draft, assets, scale: isEven ? draft.spread[0] : 1 });
}
