/** Size and alignment in bytes. */
const TYPES = {
  float: [4, 4],
  int: [4, 4],
  uint: [4, 4],
  bool: [4, 4],
  vec2: [8, 8],
  vec3: [12, 16],
  vec4: [16, 16],
  mat4: [64, 16],
} as const;

export type BlockType = keyof typeof TYPES;
/** The members of a uniform block in order, each a type or an array's type and length. */
export type BlockDescription = Readonly<Record<string, BlockType | readonly [BlockType, number]>>;

export interface BlockLayout<Name extends PropertyKey> {
  readonly size: number;
  /** In bytes. `stride` is 0 for what is no array. */
  readonly members: Readonly<Record<Name, { readonly offset: number; readonly stride: number }>>;
}

const roundUp = (bytes: number, multiple: number): number => Math.ceil(bytes / multiple) * multiple;

/** The std140 layout. WGSL agrees with it wherever it allows the block at all. */
export function layOutBlock<Description extends BlockDescription>(
  description: Description,
): BlockLayout<keyof Description> {
  let end = 0;
  const members = Object.entries(description).map(([name, member]) => {
    const [type, length] = typeof member === 'string' ? [member, 0] : member;
    const [size, alignment] = TYPES[type];
    const stride = length && roundUp(size, 16);
    const offset = roundUp(end, length ? 16 : alignment);
    end = offset + (length ? stride * length : size);
    return [name, { offset, stride }];
  });
  return { size: roundUp(end, 16), members: Object.fromEntries(members) };
}
