/** Writes TGA files from the layout in the Truevision TGA 2.0 specification. */
export interface TgaFile {
  type: 1 | 2 | 3;
  bits: number;
  width: number;
  /** Stored pixels, each a list of bytes, in rows from the top left. */
  pixels: number[][];
  alphaBits?: number;
  runLength?: boolean;
  fromTop?: boolean;
  fromRight?: boolean;
  palette?: { bits: number; first: number; entries: number[][] };
  /** The extension area's attributes type. */
  attributes?: number;
}

const u16 = (value: number) => [value & 255, value >> 8];

export function tgaFile(file: TgaFile): Uint8Array {
  const { width, palette, fromTop, fromRight } = file;
  const height = file.pixels.length / width;
  const rows = Array.from({ length: height }, (_, y) => file.pixels.slice(y * width, (y + 1) * width));
  if (!fromTop) rows.reverse();
  const pixels = rows.flatMap((row) => (fromRight ? row.reverse() : row));
  const id = [1, 2, 3];
  const bytes = [
    [id.length, palette ? 1 : 0, file.type + (file.runLength ? 8 : 0)],
    [u16(palette?.first ?? 0), u16(palette?.entries.length ?? 0), palette?.bits ?? 0],
    [0, 0, 0, 0, u16(width), u16(height), file.bits],
    (file.alphaBits ?? 0) | (fromRight ? 16 : 0) | (fromTop ? 32 : 0),
    id,
    palette?.entries ?? [],
    file.runLength ? packets(pixels) : pixels,
  ].flat(3);
  if (file.attributes === undefined) return Uint8Array.from(bytes);
  const extension = [...u16(495), ...new Array(492).fill(0), file.attributes];
  const footer = [...u16(bytes.length), 0, 0, 0, 0, 0, 0, ...Buffer.from('TRUEVISION-XFILE.\0')];
  return Uint8Array.from([...bytes, ...extension, ...footer]);
}

/** Packets of two pixels, repeated where they are equal. They cross rows of odd width. */
function packets(pixels: number[][]): number[][] {
  const out = [];
  for (let i = 0; i < pixels.length; i += 2) {
    const [first, second] = [pixels[i], pixels[i + 1]];
    if (!second) out.push([0, ...first]);
    else out.push(String(first) === String(second) ? [0x81, ...first] : [1, ...first, ...second]);
  }
  return out;
}
