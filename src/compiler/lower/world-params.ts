// A param with "space": "world" holds a point in the host's coordinates, and expressions see it in the effect's frame.
import { RANGES } from '../../plan/bounds.js';
import { UNIFORMS } from '../../plan/layout.js';
import { bounded } from '../ir/bounds.js';
import { add, div, mul } from '../ir/builder.js';
import { Stage, type F32, type Graph } from '../ir/graph.js';
import { transform } from '../ir/library/matrix.js';
import { minus, plus, times, type Vector } from '../ir/library/vector.js';
import { secondsBetween, type Instant } from './clock.js';
import { directionFromWorld, pointFromWorld, posed, type Frame } from './frame.js';
import { presentOf, Words, ySignOf, type Present } from './inputs.js';

/** When a particle is born, and in which frame. */
interface Start {
  readonly instant: Instant;
  readonly frame: Frame;
}

/** Who looks at a point of the world: a birth, or a living particle. With neither, it is the instance. */
export interface Viewpoint {
  readonly spawn?: Start;
  readonly birth?: Start;
  /** Of the living particle. Default: its present age. */
  readonly age?: F32;
  /** It is a collider in world space, whose points are the world's with y up. */
  readonly isInWorld?: boolean;
}

interface Site {
  readonly graph: Graph;
  readonly pose?: Frame | undefined;
  readonly file?: { readonly space?: string | undefined; readonly from?: unknown };
}

const withYUp = (graph: Graph, [x, y, z = 0]: Vector): Vector => [x, mul(y, ySignOf(graph)), z];

/** The instance's frame `age` seconds after an instant. */
function frameAfter(present: Present, instant: Instant, age: F32): Frame {
  return present.frameAt(add(secondsBetween({ tick: present.now.tick, offset: 0 }, instant), age));
}

/** A point with y up, as the sum of two. */
interface Point {
  readonly head: Vector;
  readonly rest: Vector;
}

const fromAnchor = ({ head, rest }: Point, { anchor }: Present): Vector => plus(minus(head, anchor), rest);

function atBirth({ graph, file, pose }: Site, point: Point, spawn: Start): Vector {
  const present = presentOf(graph, Stage.birth, pose);
  const anchored = fromAnchor(point, present);
  if (file?.space !== 'local') return pointFromWorld(spawn.frame, anchored);
  const seen = pointFromWorld(frameAfter(present, spawn.instant, 0), anchored);
  // `emit` may give local births a frame of their own within the instance's.
  return file.from ? seen : directionFromWorld(spawn.frame, minus(seen, spawn.frame.origin));
}

function whileLiving({ graph, pose }: Site, point: Point, birth: Start, age?: F32): Vector {
  const present = presentOf(graph, Stage.instance, pose);
  const isOnTheWay = birth.frame.isLive && age !== undefined;
  const frame = isOnTheWay ? frameAfter(present, birth.instant, age) : birth.frame;
  return pointFromWorld(frame, fromAnchor(point, present));
}

/** The host works this out in 64 bits, so it needs no anchor. */
function forInstance({ graph, pose }: Site, point: Vector): Vector {
  const { frame, uniforms } = presentOf(graph);
  return pointFromWorld(posed({ ...frame, origin: uniforms.vector(UNIFORMS.origin) }, pose), point);
}

/** The same point from the ranges that an instance keeps of its frame. Only bounds are worked out from it. */
function inAnyFrame({ graph, pose }: Site, point: Vector): Vector {
  const ranges = new Words(graph, 'corner', Stage.instance);
  const offset = minus(point, ranges.vector(RANGES.origin));
  return times(
    transform(ranges.matrix(RANGES.inverse), offset),
    div(1, presentOf(graph, Stage.instance, pose).frame.scale),
  );
}

/**
 * A param's `words` in the frame that the viewer's `position` is in. A world-space particle keeps the frame of its
 * birth, so the result is the true point wherever the instance has gone since.
 */
export function seenFrom(site: Site, words: Vector, { spawn, birth, age, isInWorld }: Viewpoint): Vector {
  const size = words.length / 2;
  const [head, rest] = [words.slice(0, size), words.slice(size)].map((part) => withYUp(site.graph, part));
  if (isInWorld) return head.slice(0, size);
  if (!spawn && !birth) return forInstance(site, head).slice(0, size);
  const point = { head, rest };
  const ranged = inAnyFrame(site, head);
  const seen = birth ? whileLiving(site, point, birth, age) : atBirth(site, point, spawn as Start);
  return seen.slice(0, size).map((x, axis) => bounded(x, { of: [ranged[axis]], apply: (range) => range }));
}
