import type { EmitterFile } from '../../../compiler/schema/emitter.js';
import { DEGREES, transformVector } from '../../../math/matrix.js';
import { cross, unit } from '../../../math/vector.js';
import { rangeOf, short } from '../../shared/numbers.js';
import { decompose } from '../../shared/transform.js';
import type { System } from '../system.js';
import { isZero, readParameter } from '../values/parameter.js';
import { drawText, mappedText } from '../values/print.js';

type Launch = Pick<EmitterFile, 'speed' | 'velocity'>;

/** An angle in radians that each particle draws, by its name, or a constant. */
function angleOf({ attributes }: System, name: string, middle: number, spread: number): string {
  attributes[name] = `${drawText([middle - spread, middle + spread])} * PI / 180`;
  return name;
}

/** A direction as a sum of three axes, each times an expression. '' is 1. */
interface Aim {
  readonly axes: readonly (readonly number[])[];
  readonly parts: readonly string[];
}

function flatAim(system: System, [x, y]: number[], spread: number): Aim {
  const middle = Math.atan2(y, x);
  if (!spread) return { axes: [[Math.cos(middle), Math.sin(middle), 0]], parts: [''] };
  const heading = angleOf(system, 'heading', middle * DEGREES, spread);
  return {
    axes: [
      [1, 0, 0],
      [0, 1, 0],
    ],
    parts: [`cos(${heading})`, `sin(${heading})`],
  };
}

/** Godot draws a yaw and a pitch, so its spread is a square and not a cone. */
function solidAim(system: System, direction: number[], spread: number): Aim {
  const { process, isGpu, attributes } = system;
  const forward = direction.some(Boolean) ? unit(direction) : [0, 0, 1];
  if (!spread) return { axes: [forward], parts: [''] };
  const across = cross([0, 1, 0], forward);
  const side = Math.hypot(...across) < 1e-4 ? [0, 0, 1] : unit(across);
  angleOf(system, 'yaw', 0, spread);
  angleOf(system, 'pitch', 0, spread * (1 - process.number('flatness')));
  const root = spread > 90 ? 'sign(cos(pitch)) * sqrt(abs(cos(pitch)))' : 'sqrt(abs(cos(pitch)))';
  const level = isGpu ? root : 'cos(pitch)';
  const aim = `vec3(sin(yaw) * ${level}, sin(pitch), cos(yaw) * ${level})`;
  attributes.aim = isGpu && !process.isGodot3 ? `normalize(${aim})` : aim;
  return { axes: [side, cross(side, forward), forward], parts: ['aim.x', 'aim.y', 'aim.z'] };
}

/** The aim is taken in axes about a point's normal, which `velocity` lies along in this key. */
function aboutNormal({ isFlat, is2D, attributes }: System, { axes, parts }: Aim): string {
  attributes.lean = mappedText(axes, parts);
  if (isFlat) return `velocity * (lean.x - 1) + cross(vec3(0, 0, ${is2D ? 1 : -1}), velocity) * lean.y`;
  const tangent = 'normalize(cross(vec3(0, 0.0001, 1), velocity))';
  return `velocity * (lean.z - 1) + ${tangent} * length(velocity) * lean.x + cross(${tangent}, velocity) * lean.y`;
}

/** The velocity at birth. With `isFlat` it lies in the xy plane. */
export function launchOf(system: System, isFlat: boolean, isDirected = false): Launch {
  const { process, birth, pace } = system;
  const speed = readParameter(process, 'initial_velocity');
  if (isZero(speed)) return {};
  const direction = process.vector('direction', [1, 0, 0]).map(short);
  const aim = (system.isFlat ? flatAim : solidAim)(system, direction, Math.abs(process.number('spread', 45)));
  const [least, most] = speed.span.map((end) => end * pace);
  if (isDirected) {
    const scale = Math.abs(decompose(birth).scale[0]);
    return { speed: rangeOf([least * scale, most * scale]), velocity: aboutNormal(system, aim) };
  }
  const axes = aim.axes.map((axis) =>
    transformVector(birth, axis).map((part, i) => (i === 2 && isFlat ? 0 : part)),
  );
  if (least === most && aim.parts.length === 1)
    return { velocity: axes[0].map((part) => short(part * most)) };
  return { velocity: `${drawText([least, most])} * ${mappedText(axes, aim.parts)}` };
}
