import { deflateSync } from 'node:zlib';

const words = (...numbers) => Buffer.from(new Uint32Array(numbers).buffer);

function list(code, numbers) {
  const packed = deflateSync(numbers);
  return Buffer.concat([Buffer.from(code), words(numbers.length, 1, packed.length), packed]);
}

/** Gives a node's bytes, once it is known where they start. */
const node =
  (name, property, ...children) =>
  (start) => {
    let body = Buffer.concat([Buffer.from([name.length]), Buffer.from(name), property ?? Buffer.alloc(0)]);
    for (const child of children) body = Buffer.concat([body, child(start + 12 + body.length)]);
    return Buffer.concat([words(start + 12 + body.length, property ? 1 : 0, property?.length ?? 0), body]);
  };

/** A binary FBX with one mesh. The last corner of each polygon is inverted. */
export function fbx(vertices, corners) {
  const head = Buffer.concat([Buffer.from('Kaydara FBX Binary  \0\x1a\0'), words(7400)]);
  const geometry = node(
    'Geometry',
    undefined,
    node('Vertices', list('d', new Float64Array(vertices))),
    node('PolygonVertexIndex', list('i', new Int32Array(corners))),
  );
  return Buffer.concat([head, node('Objects', undefined, geometry)(head.length), Buffer.alloc(13)]);
}
