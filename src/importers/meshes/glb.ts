import { Document, WebIO } from '@gltf-transform/core';
import { toLinear } from '../shared/colors.js';
import type { Arrays } from './arrays.js';

export function encodeGlb({ positions, normals, uvs, colors, indices }: Arrays): Promise<Uint8Array> {
  const document = new Document();
  const buffer = document.createBuffer();
  const primitive = document
    .createPrimitive()
    .setIndices(document.createAccessor('', buffer).setArray(indices))
    // An opaque material would lose the alpha of the vertices.
    .setMaterial(document.createMaterial().setAlphaMode('BLEND'));
  const light = colors?.map((channel, i) => (i % 4 < 3 ? toLinear(channel) : channel));
  for (const [name, type, array] of [
    ['POSITION', 'VEC3', positions],
    ['NORMAL', 'VEC3', normals],
    ['TEXCOORD_0', 'VEC2', uvs],
    ['COLOR_0', 'VEC4', light],
  ] as const)
    if (array)
      primitive.setAttribute(name, document.createAccessor('', buffer).setType(type).setArray(array));
  document
    .createScene()
    .addChild(document.createNode().setMesh(document.createMesh().addPrimitive(primitive)));
  return new WebIO().writeBinary(document);
}
