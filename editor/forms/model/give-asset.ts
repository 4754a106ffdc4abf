// Where in an emitter a file goes that the user hands to it.
import type { FieldKind } from 'iskra/tools';
import { insertItem, oneStep, valueAt, type Path } from '../../document/document.js';
import { drawKeysOf } from '../../document/draw-paths.js';
import { writeKey } from './companions.js';
import { emitterField, type ObjectField } from './field.js';
import { setType } from './change-type.js';
import { setTexture } from './texture.js';

const DRAW_FIELD = emitterField.options.get('particles')!.fields.get('draw') as ObjectField;

const drawsOf = (emitter: Path): Path[] => drawKeysOf(valueAt(emitter)).map((keys) => [...emitter, ...keys]);
const firstDrawOf = (emitter: Path): Path => drawsOf(emitter)[0] ?? [...emitter, 'draw', 0];

export function giveTexture(emitter: Path, name: string): void {
  setTexture([...firstDrawOf(emitter), 'texture'], name);
}

/** To a drawing or a shape that is a mesh. With neither, the particles are drawn as this mesh, in its own colours. */
export function giveMesh(emitter: Path, name: string): void {
  const owners = [...drawsOf(emitter), [...emitter, 'shape'], [...emitter, 'arrive', 'shape']];
  const owner = owners.find((path) => valueAt([...path, 'type']) === 'mesh');
  if (owner) return writeKey([...owner, 'mesh'], name);
  const draw = firstDrawOf(emitter);
  oneStep(() => {
    setType(draw, DRAW_FIELD, 'mesh');
    setTexture([...draw, 'texture'], undefined);
    writeKey([...draw, 'mesh'], name);
  });
}

/** To the emitter's first force or collider of the field's kind, or else to a new one. */
export function giveField(emitter: Path, name: string, type: FieldKind): void {
  const list = [...emitter, type === 'vectorField' ? 'forces' : 'colliders'];
  const modules = [valueAt(list) ?? []].flat();
  const index = modules.findIndex((_, i) => valueAt([...list, i, 'type']) === type);
  if (index >= 0) writeKey([...list, index, 'field'], name);
  else insertItem(list, modules.length, { type, field: name });
}
