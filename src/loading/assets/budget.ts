// Each image and mesh has its own limit, but an effect may name hundreds, and a small file can hold a huge image.
import { imageDimensionsFromData } from 'image-dimensions';
import { dataView } from '../../images/bytes.js';
import { decodeImage } from '../../images/decode.js';
import { imageFormatOf } from '../../images/format.js';
import { figure } from '../../messages/wording.js';
import { MAX_ASSET_BYTES, MAX_IMAGE_SIDE } from '../../plan/limits.js';
import type { Pixels } from '../../render/batches.js';

const READS_AT_ONCE = 8;

/** What the header says. 0 for an SVG, and for what the decoder will refuse with a better message. */
function statedBytes(file: Uint8Array): number {
  const { width = 0, height = 0 } =
    imageFormatOf(file).name === 'TGA' && file.length > 16
      ? { width: dataView(file).getUint16(12, true), height: dataView(file).getUint16(14, true) }
      : (imageDimensionsFromData(file) ?? {});
  return Math.max(width, height) > MAX_IMAGE_SIDE ? 0 : 4 * width * height;
}

/** The memory for the images and meshes of one effect. */
export class AssetBudget {
  private bytes = 0;
  private readonly reads: Promise<unknown>[] = [];
  private decoding: Promise<unknown> | undefined;

  take(bytes: number): void {
    if ((this.bytes += bytes) <= MAX_ASSET_BYTES) return;
    const limit = figure(MAX_ASSET_BYTES / 2 ** 20);
    throw new Error(
      `the effect's images and meshes need more memory than the limit of ${limit} MB; use fewer or smaller ones`,
    );
  }

  /** Reads a few files at a time, and none once the budget is spent. */
  read<Result>(read: () => Promise<Result>): Promise<Result> {
    const result = Promise.resolve(this.reads.at(-READS_AT_ONCE)).then(() => (this.take(0), read()));
    this.reads.push(result.catch(() => {}));
    return result;
  }

  /** Decodes only when every file in hand has been counted, so a refusal costs no pixels. */
  async image(read: () => Uint8Array | Promise<Uint8Array>): Promise<Pixels> {
    const [file, counted] = await this.read(async () => {
      const file = await read();
      const bytes = Math.max(file.length, statedBytes(file));
      this.take(bytes);
      return [file, bytes] as const;
    });
    await Promise.all(this.reads);
    const decode = async (): Promise<Pixels> => {
      this.take(0);
      const pixels = await decodeImage(file);
      this.take(pixels.data.length - counted);
      return pixels;
    };
    if (imageFormatOf(file).name !== 'SVG') return decode();
    // Its size is known only afterwards, so these go one by one.
    return (this.decoding = Promise.resolve(this.decoding).then(decode, decode));
  }
}

const budgets = new WeakMap<object, AssetBudget>();

/** `load` is an object that belongs to the loading of one effect. */
export function budgetOf(load: object): AssetBudget {
  if (!budgets.has(load)) budgets.set(load, new AssetBudget());
  return budgets.get(load) as AssetBudget;
}
