import type { DrawFile } from '../../../compiler/schema/draw.js';
import { short } from '../../shared/numbers.js';
import type { System } from '../system.js';
import { isZero, readParameter, readSpan } from '../values/parameter.js';
import { readCurve } from '../values/curve.js';
import { drawText, sumText } from '../values/print.js';
import { sample } from '../values/sample.js';
import type { Surface } from './surface.js';

/** The place in the sheet, from 0 to 1, is an offset plus the life times a speed. */
export function flipbookOf(system: System, { sheet }: Surface): DrawFile['flipbook'] {
  if (!sheet) return undefined;
  const { process, isGpu, attributes } = system;
  const { columns, rows, loops } = sheet;
  const count = columns * rows;
  const speed = readParameter(process, 'anim_speed');
  // Godot 4's shader adds the curve of the offset, and does not multiply by it.
  const adds = isGpu && !process.isGodot3;
  const offset = adds ? { span: readSpan(process, 'anim_offset') } : readParameter(process, 'anim_offset');
  const added = adds ? readCurve(process.resource('anim_offset_curve')) : undefined;
  const curves = [offset.curves?.[0], speed.curves?.[0], added];
  const held = (frame: string): string => (loops ? frame : `clamp(${frame}, 0, ${count - 1})`);
  if (!curves.some(Boolean)) {
    if (`${speed.span}` === '1,1' && isZero(offset)) return { columns, rows };
    if (isZero(speed) && `${offset.span}` === '0,1') return { columns, rows, play: 'random' };
    const [first, pace] = [offset, speed].map(({ span: [a, b] }) => drawText([a * count, b * count]));
    const parts = [first, `${pace} * life`].filter((part) => !/^0( |$)/.test(part));
    return { columns, rows, frame: parts.length > 0 ? held(parts.join(' + ')) : 0 };
  }
  attributes.firstFrame = drawText(offset.span);
  attributes.frameSpeed = drawText(speed.span);
  const at = (t: number): number[] => [curves[0]?.at(t) ?? 1, t * (curves[1]?.at(t) ?? 1), added?.at(t) ?? 0];
  const keys = sample(
    at,
    curves.flatMap((curve) => curve?.knots ?? []),
  ).map(([t, factors]) => {
    const terms = ['firstFrame', 'frameSpeed', ''].map((name, i) => [factors[i] * count, name] as const);
    return [short(t), held(sumText(terms))] as const;
  });
  return { columns, rows, frame: { curve: keys } };
}
