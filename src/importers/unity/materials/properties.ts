import type { Rgba } from '../../../math/color.js';
import type { Fields, Reference } from '../files/fields.js';
import type { Project } from '../files/project.js';
import { CLASS } from '../files/unity-file.js';

/** Where a property's value is: a mapping, and its key there. */
type Slot = readonly [holder: Fields, key: string];

const MOST_PARENTS = 16;

function slotsOf(list: Fields[]): [string, Slot][] {
  return list.map((item) => {
    const pair = item.has('data') ? item.child('data') : item;
    const [name = ''] = Object.keys(pair.tree);
    return pair.has('first') ? [pair.child('first').text('name'), [pair, 'second']] : [name, [pair, name]];
  });
}

/** What a `.mat` file holds. It keeps the properties of every shader that it ever had. */
export class Properties {
  readonly name: string;
  readonly shader: Reference | undefined;
  /** Negative where the shader's own counts. */
  readonly queue: number;
  readonly textureNames: readonly string[];
  private readonly keywords: readonly unknown[];
  private readonly slots: ReadonlyMap<string, Slot>;

  /** `layers` are a variant's parents, and last itself. */
  constructor(layers: readonly Fields[]) {
    const own = layers.at(-1)!;
    const listed = (...lists: string[]): [string, Slot][] =>
      layers.flatMap((layer) => lists.flatMap((key) => slotsOf(layer.child('m_SavedProperties').list(key))));
    this.name = own.text('m_Name');
    this.shader = own.reference('m_Shader') ?? layers[0].reference('m_Shader');
    this.queue = own.number('m_CustomRenderQueue', -1);
    this.keywords = [own.text('m_ShaderKeywords').split(/\s+/), own.tree.m_ValidKeywords].flat();
    this.slots = new Map(listed('m_TexEnvs', 'm_Ints', 'm_Floats', 'm_Colors'));
    this.textureNames = listed('m_TexEnvs')
      .map(([name]) => name)
      .filter((name) => this.texture(name));
  }

  has(name: string): boolean {
    return this.slots.has(name);
  }

  hasKeyword(keyword: string): boolean {
    return this.keywords.includes(keyword);
  }

  number(name: string, fallback = 0): number {
    const slot = this.slots.get(name);
    return slot ? slot[0].number(slot[1], fallback) : fallback;
  }

  color(name: string, fallback = 1): Rgba {
    const slot = this.slots.get(name);
    return slot ? slot[0].color(slot[1], fallback) : [fallback, fallback, fallback, fallback];
  }

  texture(name: string): Reference | undefined {
    return this.mapping(name)?.reference('m_Texture');
  }

  /** With v up, as Unity has it. */
  tiling(name: string): { scale: number[]; offset: number[] } {
    const mapping = this.mapping(name);
    return { scale: mapping?.vector('m_Scale', 1) ?? [1, 1], offset: mapping?.vector('m_Offset') ?? [0, 0] };
  }

  private mapping(name: string): Fields | undefined {
    const slot = this.slots.get(name);
    return slot?.[0].child(slot[1]);
  }
}

/** `own` is a material, which may be a variant of another. */
export async function readProperties(own: Fields, project: Project): Promise<Properties> {
  const layers = [own];
  while (layers.length < MOST_PARENTS) {
    const parent = layers[0].reference('m_Parent');
    if (!parent) break;
    layers.unshift(await project.object(await project.pathOf(parent, 'parent material'), CLASS.material));
  }
  return new Properties(layers);
}
