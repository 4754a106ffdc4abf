// The `.field` file that `iskra field` bakes. Every number is little-endian.
//
//   8 bytes            "ISKFIELD"
//   3 × u32            the version, the axes (2 or 3), and the numbers in a sample (1 or 3)
//   3 × u32            size; an axis that is not there has 0, here and below
//   3 × f64, 3 × f64   min and max
//   f32 …              data
import { figure, Mistake } from '../messages/wording.js';
import { checkField, checkGrid, FIELD_KINDS, type Field } from './field.js';

const MAGIC = new TextEncoder().encode('ISKFIELD');
const VERSION = 1;
const AT = { version: 8, axes: 12, components: 16, size: 20, min: 32, max: 56, data: 80 };

export const isFieldFile = (bytes: Uint8Array): boolean => MAGIC.every((byte, i) => bytes[i] === byte);

export function encodeField(field: Field): Uint8Array<ArrayBuffer> {
  const { axes, components } = FIELD_KINDS[checkField(field)];
  const bytes = new Uint8Array(AT.data + field.data.byteLength);
  const view = new DataView(bytes.buffer);
  bytes.set(MAGIC);
  view.setUint32(AT.version, VERSION, true);
  view.setUint32(AT.axes, axes, true);
  view.setUint32(AT.components, components, true);
  for (let axis = 0; axis < axes; axis++) {
    view.setUint32(AT.size + 4 * axis, field.size[axis], true);
    view.setFloat64(AT.min + 8 * axis, field.min[axis], true);
    view.setFloat64(AT.max + 8 * axis, field.max[axis], true);
  }
  new Float32Array(bytes.buffer, AT.data).set(field.data);
  return bytes;
}

/** Throws a `Mistake` that says what is wrong with the file. */
export function decodeField(bytes: Uint8Array): Field {
  if (!isFieldFile(bytes)) throw new Mistake('this is not a field that Iskra baked');
  if (bytes.length < AT.data) throw new Mistake('the file is cut short');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const integer = (at: number): number => view.getUint32(at, true);
  const [version, axes, components] = [AT.version, AT.axes, AT.components].map(integer);
  if (version !== VERSION) {
    throw new Mistake(`the file has version ${version}, and this Iskra reads fields of version ${VERSION}`);
  }
  if (!Object.values(FIELD_KINDS).some((kind) => kind.axes === axes && kind.components === components)) {
    throw new Mistake('the header of the file is damaged');
  }
  const corner = (at: number): number[] =>
    Array.from({ length: axes }, (_, axis) => view.getFloat64(at + 8 * axis, true));
  const size = Array.from({ length: axes }, (_, axis) => integer(AT.size + 4 * axis));
  const grid = { size, min: corner(AT.min), max: corner(AT.max) };
  const length = AT.data + 4 * components * checkGrid(grid);
  if (bytes.length !== length) {
    const fault = bytes.length < length ? 'cut short' : 'too long';
    throw new Mistake(`the file is ${fault}: it has ${figure(bytes.length)} bytes, not ${figure(length)}`);
  }
  // A Buffer's `slice` makes no copy.
  const field = { ...grid, data: new Float32Array(new Uint8Array(bytes.subarray(AT.data)).buffer) };
  checkField(field);
  return field;
}
