import * as v from 'valibot';
import { decodeText } from '../../compiler/text/decode-text.js';
import { EffectError } from '../../messages/errors.js';
import { SourceText } from '../../compiler/text/source-text.js';
import { checkSize, type Pixels } from '../../images/pixels.js';
import { folded, printable, quote } from '../../messages/wording.js';
import { indexBy } from '../shared/collections.js';
import { type Folder, stemOf } from './folder.js';
import { readPicture } from './picture.js';

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const frameSchema = v.object({
  filename: v.optional(v.string()),
  frame: v.object({ x: whole, y: whole, w: whole, h: whole }),
  rotated: v.optional(v.boolean()),
  spriteSourceSize: v.optional(v.object({ x: whole, y: whole })),
  sourceSize: v.optional(v.object({ w: whole, h: whole })),
});
/** TexturePacker's JSON, as an array or as a hash. */
const atlasSchema = (isList: boolean) =>
  v.object({
    frames: isList ? v.array(frameSchema) : v.record(v.string(), frameSchema),
    meta: v.object({ image: v.string() }),
  });

type Frame = v.InferOutput<typeof frameSchema>;

interface Entry {
  readonly name: string;
  readonly frame: Frame;
  readonly image: string;
  readonly file: string;
}

/** Whether a file is meant as an atlas, however many mistakes it has. */
function isAtlas(bytes: Uint8Array): boolean {
  const { text } = decodeText(bytes);
  return /"frames"\s*:/.test(text) && /"frame"\s*:\s*\{/.test(text);
}

/** Throws an `EffectError` that names the line. */
function readAtlas(bytes: Uint8Array, file: string): v.InferOutput<ReturnType<typeof atlasSchema>> {
  const source = new SourceText(bytes, file);
  const isList = Array.isArray((source.data as { frames?: unknown } | null)?.frames);
  const { success, output, issues } = v.safeParse(atlasSchema(isList), source.data, { abortEarly: true });
  if (success) return output;
  const [{ path = [], message }] = issues;
  const finding = {
    path: path.map(({ key }) => key as string | number),
    message: printable(message.slice(0, 120)),
  };
  throw new EffectError(source.locate([finding]).filter((issue) => !source.duplicates.includes(issue)));
}

/** The frame as it was before packing: turned back, and with its trimmed margins. */
function cut(sheet: Pixels, { frame, rotated, spriteSourceSize, sourceSize = frame }: Frame): Pixels {
  const { w: width, h: height } = sourceSize;
  const { x: left = 0, y: top = 0 } = spriteSourceSize ?? {};
  const [across, down] = rotated ? [frame.h, frame.w] : [frame.w, frame.h];
  if (frame.x + across > sheet.width || frame.y + down > sheet.height)
    throw new Error('its frame lies outside the image of the atlas');
  checkSize('atlas frame', width, height);
  const data = new Uint8Array(width * height * 4);
  for (let y = 0; y < Math.min(frame.h, height - top); y++) {
    for (let x = 0; x < Math.min(frame.w, width - left); x++) {
      // A rotated frame is stored a quarter turn clockwise.
      const from =
        4 * ((frame.y + (rotated ? x : y)) * sheet.width + frame.x + (rotated ? across - 1 - y : x));
      const to = 4 * ((top + y) * width + left + x);
      for (let c = 0; c < 4; c++) data[to + c] = sheet.data[from + c];
    }
  }
  return { width, height, data };
}

/** The frames of every atlas in a folder. An effect names only the frame, so all are searched. */
export class Atlases {
  private index?: Promise<Record<'byName' | 'byStem', Map<string, Entry>>>;
  /** Files that are meant as atlases, and why they cannot be read. */
  private readonly faults: string[] = [];
  private readonly sheets = new Map<string, Promise<Pixels>>();

  constructor(private readonly folder: Folder) {}

  async find(name: string): Promise<Pixels | undefined> {
    const { byName, byStem } = await (this.index ??= this.readIndex());
    const entry = byName.get(name) ?? byStem.get(folded(stemOf(name)));
    if (!entry && this.faults.length > 0) throw new Error(`it may be in an atlas: ${this.faults[0]}`);
    if (!entry) return undefined;
    this.folder.noteUse(entry.file);
    if (!this.sheets.has(entry.image)) this.sheets.set(entry.image, this.readSheet(entry.image));
    return cut(await this.sheets.get(entry.image)!, entry.frame);
  }

  private async readSheet(image: string): Promise<Pixels> {
    const bytes = await this.folder.findExact(image);
    if (!bytes) throw new Error(`the image of its atlas, ${quote(image)}, is absent`);
    return (await readPicture(bytes)).pixels;
  }

  private async readIndex(): NonNullable<Atlases['index']> {
    const index: Entry[] = [];
    for (const file of (await this.folder.list()).filter((name) => /\.json$/i.test(name))) {
      // Most JSON files are not atlases, and one that cannot be read tells nothing.
      const bytes = await this.folder.read(file).catch(() => undefined);
      if (!bytes || !isAtlas(bytes)) continue;
      try {
        const { frames, meta } = readAtlas(bytes, file);
        for (const [key, frame] of Object.entries(frames))
          index.push({ name: frame.filename ?? key, frame, image: meta.image, file });
      } catch (error) {
        this.faults.push((error as Error).message);
      }
    }
    return {
      byName: indexBy(index, ({ name }) => name),
      byStem: indexBy(index, ({ name }) => folded(stemOf(name))),
    };
  }
}
