import { paintMask } from '../../../images/builtin-soft.js';
import type { Pixels } from '../../../images/pixels.js';
import { crop } from '../../../images/regions.js';
import { type FoundTexture, STAND_IN } from '../../conversion.js';
import { pack } from '../../textures/pack.js';
import type { Fields, Reference } from '../files/fields.js';
import { AssetError, isBuiltIn, type Project, unlessAbsent } from '../files/project.js';
import { turned, withTexels } from './pixels.js';
import { spriteRect } from './sprites.js';

export interface Texture extends FoundTexture {
  readonly filter?: 'nearest';
  /** Its `TextureImporter`. Absent for a built-in one, or a stand-in. */
  readonly settings?: Fields;
  /** It was given a quarter turn clockwise, and its sides are those after that. */
  readonly isTurned?: boolean;
}

export const WHITE: Texture = { texture: 'square', width: 1, height: 1 };

/** A formula that fits how Unity's default particle falls off. */
const paintParticle = (): Pixels =>
  paintMask(64, (x, y) => {
    const radius = Math.min(1, Math.hypot(x, y));
    return (1 - radius) ** 2 * (1 + 1.3 * radius - 1.15 * radius ** 2);
  });

/** By file ID. */
const BUILT_IN: Readonly<Record<string, { name: string; paint(): Pixels }>> = {
  10300: {
    name: 'default-particle',
    paint: () => withTexels(paintParticle(), (texel) => texel.fill(texel[3])),
  },
  10307: { name: 'default-particle-system', paint: paintParticle },
  10912: { name: 'knob', paint: () => paintMask(64, (x, y) => (0.8 - Math.hypot(x, y)) * 32) },
};

/** What the import settings do to a texel's alpha, if anything. */
function alphaRuleOf(settings: Fields): ((texel: Uint8ClampedArray) => void) | undefined {
  const usage = settings.number('alphaUsage', settings.flag('grayScaleToAlpha') ? 2 : 1);
  if (usage === 0) return (texel) => void (texel[3] = 255);
  if (usage === 2) return (texel) => void (texel[3] = (texel[0] + texel[1] + texel[2]) / 3);
  return undefined;
}

/** The textures of a project, each read once. */
export class Textures {
  private readonly found = new Map<string, Promise<Texture>>();

  constructor(private readonly project: Project) {}

  /** `key` takes the blame if it is absent. Unity stretches a texture along its width, so that is `turned`. */
  get(reference: Reference, key: string, turns = false): Promise<Texture> {
    const id = `${isBuiltIn(reference) ? reference.id : reference.guid} ${turns}`;
    const standIn = (why: string): Texture => {
      this.project.conversion.lose(key, 'approximated', `${why}; the built-in "soft" takes its place`);
      return STAND_IN;
    };
    if (!this.found.has(id))
      this.found.set(
        id,
        unlessAbsent(() => this.read(reference, key, turns), standIn),
      );
    return this.found.get(id)!;
  }

  /** One texture with a frame for each sprite. Undefined if one of them is lost. */
  async packed(sprites: readonly Reference[], key: string, turns = false): Promise<Texture | undefined> {
    const { project } = this;
    const sheets = new Map<string, [Fields, Pixels | undefined]>();
    const images: Pixels[] = [];
    for (const sprite of sprites) {
      const path = await unlessAbsent(
        () => project.pathOf(sprite, 'sprite'),
        () => undefined,
      );
      if (path && !sheets.has(path))
        sheets.set(path, [
          await project.importSettings(path, 'TextureImporter'),
          await project.conversion.pixels({ key, path }),
        ]);
      const [settings, sheet] = sheets.get(path ?? '') ?? [];
      if (!sheet) return undefined;
      const [x, y, w, h] = spriteRect(sprite.id, settings, [sheet.width, sheet.height]);
      const image = crop(sheet, { x, y, w, h });
      images.push(turns ? turned(image) : image);
    }
    const { sheet, cells } = pack(images);
    const found = await project.conversion.texture({ key, name: 'sprites', pixels: sheet });
    return { ...found, frames: cells.map((cell) => [...cell]), isTurned: turns };
  }

  private async read(reference: Reference, key: string, turns: boolean): Promise<Texture> {
    const { project } = this;
    const { conversion } = project;
    if (isBuiltIn(reference)) {
      const builtIn = BUILT_IN[reference.id];
      if (!builtIn) throw new AssetError(`Unity's own texture ${reference.id} is unknown`);
      return conversion.texture({ key, name: builtIn.name, pixels: builtIn.paint() });
    }
    const path = await project.pathOf(reference, 'texture');
    const settings = await project.importSettings(path, 'TextureImporter');
    const alphaRule = alphaRuleOf(settings);
    let pixels = alphaRule || turns ? await conversion.pixels({ key, path }) : undefined;
    if (pixels && alphaRule) pixels = withTexels(pixels, alphaRule);
    if (pixels && turns) pixels = turned(pixels);
    const found = await conversion.texture(pixels ? { key, name: path, pixels } : { key, path });
    if (found.texture === STAND_IN.texture) return STAND_IN;
    const isSharp = settings.child('textureSettings').number('filterMode', 1) === 0;
    return { ...found, filter: isSharp ? 'nearest' : undefined, settings, isTurned: turns };
  }
}
