import { unzlibSync } from 'fflate';
import { dataView } from '../../../images/bytes.js';

/** A list is unpacked when it is called. A 64-bit integer, which is an ID, is text. */
export type Property = number | string | (() => ArrayLike<number>);

export interface FbxNode {
  readonly name: string;
  readonly properties: Property[];
  readonly children: FbxNode[];
}

const MAGIC = 'Kaydara FBX Binary';
const [VERSION_AT, FIRST_NODE] = [23, 27];
/** From this version on, offsets have 64 bits. */
const WIDE = 7500;
const DEEPEST = 16;
/** Far more numbers than a mesh within the limit of triangles has. */
const LONGEST_LIST = 8_000_000;

const LISTS = { f: Float32Array, d: Float64Array, i: Int32Array };

/** The tree of a binary FBX. It throws if that is damaged. */
export function readFbx(bytes: Uint8Array): FbxNode {
  const view = dataView(bytes);
  const decoder = new TextDecoder();
  if (decoder.decode(bytes.subarray(0, MAGIC.length)) !== MAGIC)
    throw new Error('it is not a binary FBX; export it as one, or as a .glb');
  const offsetSize = view.getUint32(VERSION_AT, true) >= WIDE ? 8 : 4;
  let at = FIRST_NODE;
  const skip = (size: number): number => (at += size) - size;
  const word = (size = 4): number => view.getUint32(skip(size), true);
  const take = (size: number): Uint8Array => bytes.subarray(skip(size), at);

  function list(code: string): Property {
    const [length, isPacked, data] = [word(), word(), take(word())];
    return () => {
      const Numbers = LISTS[code as keyof typeof LISTS] as (typeof LISTS)['f'] | undefined;
      if (!Numbers || length > LONGEST_LIST)
        throw new Error('a list in it is too long, or of the wrong kind');
      const numbers = new Numbers(length);
      const out = new Uint8Array(numbers.buffer);
      if (isPacked) unzlibSync(data, { out });
      else out.set(data);
      return numbers;
    };
  }

  function property(): Property {
    const code = String.fromCharCode(view.getUint8(skip(1)));
    if ('fdilb'.includes(code)) return list(code);
    if (code === 'S') return decoder.decode(take(word()));
    if (code === 'R') return take(word()).length;
    if (code === 'L') return String(view.getBigInt64(skip(8), true));
    if (code === 'D') return view.getFloat64(skip(8), true);
    if (code === 'F') return view.getFloat32(skip(4), true);
    if (code === 'I') return view.getInt32(skip(4), true);
    if (code === 'Y') return view.getInt16(skip(2), true);
    if (code === 'C') return view.getUint8(skip(1));
    throw new Error('it is damaged');
  }

  function nodesUpTo(limit: number, depth: number): FbxNode[] {
    const nodes: FbxNode[] = [];
    while (at < limit) {
      const [end, count] = [word(offsetSize), word(offsetSize), word(offsetSize)];
      if (end === 0) break;
      if (end < at || end > limit || count > end - at || depth > DEEPEST)
        throw new Error('it is damaged or cut short');
      const name = decoder.decode(take(view.getUint8(skip(1))));
      nodes.push({
        name,
        properties: Array.from({ length: count }, property),
        children: nodesUpTo(end, depth + 1),
      });
      if (at > end) throw new Error('it is damaged');
      at = end;
    }
    return nodes;
  }

  return { name: '', properties: [], children: nodesUpTo(bytes.length, 0) };
}
