// Which keys of an emitter have handles, and where those lie.
import type { EmitterFile } from 'iskra';
import type { Params, Path } from 'iskra/tools';
import { drawKeysOf, within } from '../../../document/draw-paths.js';
import { constantScope, Constants, type ParamNumbers } from '../../effect/constants.js';
import { AXES, ORIGIN, radians, scaled, sum, unit, type Point } from '../../view/vectors.js';
import { isInWorld } from '../colliders.js';
import { CENTERED } from '../forces.js';
import { frameAt, frameOf, nested, paramsIn, turnedFrame, WORLD, type Frame } from '../frames.js';
import { coneLength } from '../shapes.js';
import { planeAcross } from '../wires.js';
import { idOf, type Handle, type Kind, type SizeHandle } from './handle.js';

export interface Setting {
  readonly params: Params;
  readonly values: ParamNumbers;
  /** Where the instance is. */
  readonly instance: Frame;
  readonly viewHeight: number;
  /** How far from its point the handle of a rotation or a direction lies, in the world's units. */
  readonly lever: number;
}

/** More would hide the shape. */
const MOST_CORNERS = 24;
/** In levers. A direction's handle lies outside the circles of the rotations. */
const DIRECTION_REACH = 1.3;
const [X, Y] = AXES;

/** One object of the file, such as a shape or a collider. It makes the handles of its keys. */
class Part {
  constructor(
    private readonly kind: Kind,
    private readonly name: string,
    private readonly path: Path,
    readonly keys: Constants,
    private readonly frame: Frame,
    readonly setting: Setting,
  ) {}

  has(key: string): boolean {
    return this.keys.config[key] !== undefined;
  }

  /** The same, for the keys that are measured in a frame within its own. */
  inside(frame: Frame): Part {
    return new Part(this.kind, this.name, this.path, this.keys, nested(this.frame, frame), this.setting);
  }

  place(key: string, fallback = ORIGIN): Handle {
    const name = String(this.keys.config[key]).trim();
    const { params, values } = this.setting;
    if (params.get(name)?.isWorld) return { ...this.handle([key], values.get(name)!), frame: WORLD };
    return this.handle([key], this.keys.point(key, fallback));
  }

  handle(keys: Path, value: Point, label = keys.join(' ')) {
    const { kind, frame } = this;
    return { kind, label: `${this.name}: ${label}`, path: [...this.path, ...keys], value, frame };
  }

  size(key: string, fallback: number, at: SizeHandle['size']['at'], most = Infinity): Handle {
    return { ...this.handle([key], [this.keys.number(key, fallback)]), size: { component: 0, most, at } };
  }

  /** A length that reaches from `start` by `step` for each unit. */
  length(key: string, fallback: number, step: Point, start = ORIGIN): Handle {
    return this.size(key, fallback, (value) => sum(start, scaled(step, value)));
  }

  /** The handles of the Euler angles at `keys`, which turn about `place` and show once that is touched. */
  turns(place: Handle, keys: Path, degrees: Point, center: Point): Handle[] {
    const { lever } = this;
    return AXES.map((_, component) => {
      const at = (angle: number): Point => {
        // A later angle turns about the axes that this one leaves, so it has no part in this one's circle.
        const { axes } = turnedFrame(ORIGIN, [...degrees.slice(0, component), angle]);
        return sum(center, scaled(unit(sum(...axes.toSpliced(component, 1))), lever));
      };
      return {
        ...this.handle(keys, degrees, `rotation ${'xyz'[component]}`),
        shownWith: idOf(place),
        size: { component, most: Infinity, isTurn: true, at },
      };
    });
  }

  direction(key: string, fallback: number[]): Handle {
    const value = this.keys.vector(key, fallback);
    const axes = AXES.map((axis) =>
      scaled(axis, (DIRECTION_REACH * this.lever) / (Math.hypot(...value) || 1)),
    );
    return { ...this.inside({ origin: ORIGIN, axes }).handle([key], value), isDirection: true };
  }

  /** In the units of its frame. */
  private get lever(): number {
    return this.setting.lever / (Math.max(...this.frame.axes.map((axis) => Math.hypot(...axis))) || 1);
  }

  /** One for each side of a box about the origin. */
  sides(count: number): Handle[] {
    const value = this.keys.extent('size', count);
    return AXES.slice(0, count).map((axis, component) => ({
      ...this.handle(['size'], value, `size ${'xyz'[component]}`),
      size: { component, most: Infinity, at: (side) => scaled(axis, side / 2) },
    }));
  }
}

const round = (part: Part, fallback = 1): Handle[] => [
  part.length('radius', fallback, X),
  ...(part.has('innerRadius') ? [part.length('innerRadius', 0, scaled(X, -1))] : []),
];

const band = (part: Part, thickness: number): Handle[] => [
  part.length('radius', 1, X),
  part.length('thickness', thickness, scaled(Y, 0.5), scaled(Y, part.keys.number('radius', 1))),
];

const corners = (part: Part): Handle[] =>
  (part.keys.config.points as Point[])
    .slice(0, MOST_CORNERS)
    .map((point, i) => part.handle(['points', i], point, `point ${i + 1}`));

/** With one number, the height follows the picture's shape. */
const picture = (part: Part): Handle[] =>
  part.keys.point('size', [1]).length > 1 ? part.sides(2) : [part.length('size', 1, scaled(X, 0.5))];

function cone(part: Part): Handle[] {
  const [radius, length] = [part.keys.number('radius'), coneLength(part.keys, part.setting.viewHeight)];
  const side = (degrees: number): Point => [-Math.sin(radians(degrees)), Math.cos(radians(degrees)), 0];
  return [
    ...round(part, 0),
    part.size('angle', 30, (degrees) => sum(scaled(X, -radius), scaled(side(degrees), length)), 180),
    ...(part.has('length') ? [part.length('length', 0, Y)] : []),
  ];
}

type Sizes = Partial<Record<string, (part: Part) => Handle[]>>;

const SHAPES: Sizes = {
  line: (part) => [part.place('from', [-0.5, 0, 0]), part.place('to', [0.5, 0, 0])],
  polyline: corners,
  points: corners,
  disc: round,
  sphere: round,
  hemisphere: round,
  cylinder: (part) => [...round(part), part.length('height', 1, scaled(Y, 0.5))],
  ring: (part) => band(part, 0),
  torus: (part) => band(part, 0.5),
  rectangle: (part) => part.sides(2),
  box: (part) => part.sides(3),
  image: picture,
  text: picture,
  cone,
};

const COLLIDERS: Sizes = {
  plane: (part) => [part.direction('normal', [0, 1, 0])],
  sphere: round,
  box: (part) => part.sides(3),
  capsule: (part) => [...round(part, 0.5), part.length('height', 2, scaled(Y, 0.5))],
};

function vortexCore(part: Part): Handle {
  const [across] = planeAcross(unit(part.keys.vector('axis', [0, 1, 0])));
  return part.length('radius', 1, across, part.keys.vector('center'));
}

const isPlain = (value: unknown): boolean => value === undefined || Array.isArray(value);

/** Such as "Sphere collider", with a number if the list has several of that type. */
function nameIn(list: readonly { type: string }[], index: number, noun: string): string {
  const { type } = list[index];
  const alike = list.flatMap((entry, i) => (entry.type === type ? [i] : []));
  return `${type[0].toUpperCase()}${type.slice(1)} ${noun}${alike.length > 1 ? ` ${alike.indexOf(index) + 1}` : ''}`;
}

export function handlesOf(emitter: EmitterFile, index: number, setting: Setting): Handle[] {
  const own = nested(setting.instance, frameOf(emitter.transform));
  const partAt = (kind: Kind, name: string, keys: Path, frame = own, random?: () => number): Part => {
    const params = paramsIn(frame, setting.values, setting.params);
    const scope = constantScope(params, { attributes: emitter.attributes, random });
    const constants = new Constants((within(emitter, keys) ?? {}) as Record<string, unknown>, scope);
    return new Part(kind, name, ['emitters', index, ...keys], constants, frame, setting);
  };
  const mean = (): number => 0.5;
  const sizesOf = (part: Part, shape: EmitterFile['shape']): Handle[] =>
    (shape && SHAPES[shape.type]?.(part.inside(frameOf(shape.transform)))) ?? [];

  function ofShape(): Handle[] {
    const { shape, position } = emitter;
    const start = partAt('shape', 'Shape', [], own, mean);
    const part = partAt('shape', 'Shape', ['shape']).inside(frameAt(start.keys.vector('position')));
    // The shape's own place moves it just as well, and leaves an expression in `position` as it is.
    const movesShape = shape && (shape.transform?.position || !isPlain(position));
    const place = movesShape
      ? part.handle(['transform', 'position'], shape.transform?.position ?? ORIGIN, 'position')
      : start.place('position');
    const { position: center = ORIGIN, rotation = ORIGIN } = shape?.transform ?? {};
    const turns = shape ? part.turns(place, ['transform', 'rotation'], rotation, center) : [];
    return [place, ...sizesOf(part, shape), ...turns];
  }

  function ofTransform(): Handle[] {
    if (!emitter.transform) return [];
    const { position = ORIGIN, rotation = ORIGIN } = emitter.transform;
    const part = partAt('shape', 'Transform', ['transform'], setting.instance);
    const place = part.handle(['position'], position);
    return [place, ...part.turns(place, ['rotation'], rotation, position)];
  }

  function ofArrival(): Handle[] {
    if (!emitter.arrive) return [];
    const part = partAt('target', 'Arrive', ['arrive'], own, mean);
    const about = frameAt(part.keys.point('target').concat(0));
    const goal = partAt('target', 'Arrive shape', ['arrive', 'shape']).inside(about);
    return [part.place('target'), ...sizesOf(goal, emitter.arrive.shape)];
  }

  const ofColliders = (emitter.colliders ?? []).flatMap((collider, i, all) => {
    const sizes = COLLIDERS[collider.type];
    if (!sizes) return [];
    const part = partAt(
      'collider',
      nameIn(all, i, 'collider'),
      ['colliders', i],
      isInWorld(collider) ? WORLD : own,
    );
    const key = collider.type === 'plane' ? 'point' : 'center';
    const [place, center, rotation] = [part.place(key), part.keys.vector(key), part.keys.vector('rotation')];
    const turns = collider.type === 'sphere' ? [] : part.turns(place, ['rotation'], rotation, center);
    return [place, ...sizes(part.inside(turnedFrame(center, rotation))), ...turns];
  });

  const ofForces = (emitter.forces ?? []).flatMap((force, i, all) => {
    if (!CENTERED.includes(force.type)) return [];
    const part = partAt('force', nameIn(all, i, 'force'), ['forces', i], own, mean);
    return [part.place('center'), ...(force.type === 'vortex' ? [vortexCore(part)] : [])];
  });

  const ofDraws = drawKeysOf(emitter).flatMap((keys) => {
    const name = `Draw${keys.length > 1 ? ` ${Number(keys[1]) + 1}` : ''}`;
    const part = partAt('target', name, keys, own, mean);
    const { type } = part.keys.config;
    return type === 'beam' || (type === 'links' && part.has('reach')) ? part.place('to') : [];
  });

  return [...ofShape(), ...ofTransform(), ...ofColliders, ...ofForces, ...ofArrival(), ...ofDraws];
}
