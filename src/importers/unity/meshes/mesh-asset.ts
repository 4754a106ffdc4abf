import type { Geometry } from '../../shared/types.js';
import type { Fields } from '../files/fields.js';
import { halfAt } from '../../shared/half-float.js';

function bytesOf(fields: Fields, key: string): DataView {
  const hex = fields.text(key);
  if (/[^\da-f]/i.test(hex)) fields.refuse(key, 'expected hexadecimal digits');
  const byte = (_: unknown, i: number): number => parseInt(hex.slice(2 * i, 2 * i + 2), 16);
  return new DataView(Uint8Array.from({ length: hex.length >> 1 }, byte).buffer);
}

/** A 32-bit float, a 16-bit one, and a byte from 0 to 1. */
const FORMATS: readonly { size: number; read(data: DataView, at: number): number }[] = [
  { size: 4, read: (data, at) => data.getFloat32(at, true) },
  { size: 2, read: halfAt },
  { size: 1, read: (data, at) => data.getUint8(at) / 255 },
];

/** Reads a `Mesh` that was saved as text, in Unity's axes and with v up. */
export function readMeshAsset(mesh: Fields): Geometry {
  const vertexData = mesh.child('m_VertexData');
  const count = vertexData.number('m_VertexCount');
  if (count < 1) mesh.refuse('m_VertexData', 'the mesh is empty or compressed');
  const data = bytesOf(vertexData, '_typelessdata');
  const channels = vertexData.list('m_Channels').map((channel) => ({
    stream: channel.number('stream'),
    offset: channel.number('offset'),
    format: FORMATS[channel.number('format')] as (typeof FORMATS)[number] | undefined,
    dimension: channel.number('dimension') & 15,
  }));
  const strides = [0, 1, 2, 3].map((stream) =>
    channels
      .filter((each) => each.stream === stream)
      .reduce((sum, { format, dimension }) => sum + dimension * (format?.size ?? 4), 0),
  );

  function read(index: number, width: number): number[] | undefined {
    const channel = channels.at(index);
    if (!channel?.format || channel.dimension < width) return undefined;
    const { stream, offset, format } = channel;
    // Each stream starts at a multiple of 16 bytes.
    const start = strides
      .slice(0, stream)
      .reduce((at, stride) => at + Math.ceil((stride * count) / 16) * 16, offset);
    const placeOf = (i: number): number =>
      start + Math.floor(i / width) * strides[stream] + (i % width) * format.size;
    if (!(start >= 0 && placeOf(count * width - 1) + format.size <= data.byteLength))
      mesh.refuse('m_VertexData', 'the vertices are cut short');
    return Array.from({ length: count * width }, (_, i) => format.read(data, placeOf(i)));
  }

  const indexData = bytesOf(mesh, 'm_IndexBuffer');
  const size = mesh.flag('m_IndexFormat') ? 4 : 2;
  const indices = Array.from({ length: 3 * Math.floor(indexData.byteLength / size / 3) }, (_, i) =>
    size === 4 ? indexData.getUint32(4 * i, true) : indexData.getUint16(2 * i, true),
  );
  // Unity 2018 put the tangents before the colours.
  const colors = channels.length > 8 ? 3 : 2;
  const positions = read(0, 3) ?? mesh.refuse('m_Channels', 'the mesh has no positions');
  return { positions, indices, normals: read(1, 3), colors: read(colors, 4), uvs: read(colors + 1, 2) };
}
