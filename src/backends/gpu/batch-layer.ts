import { loadGlyphsOf } from '../../render/raster/glyphs/load.js';
import { meshOf } from '../../plan/models.js';
import type { EffectPlan, Member } from '../../plan/plan.js';
import type { CellBatch } from '../../runtime/cells.js';
import { countDraws } from '../../runtime/stats.js';
import type { Pixels, SpriteBatch } from '../../render/batches.js';
import { DrawOrder, type Run } from '../../render/draw-order.js';
import type { RecenteredCamera } from '../../render/recenter.js';
import { sortsByDepth } from './fallback.js';
import { checkLimits } from './limits.js';
import { BatchPainter, type Style } from './batch-painter.js';
import type { Device, Drawing, DrawProgram, Resource } from './device.js';
import { isDrawnWith, type SceneCopies } from './scene-copies.js';
import type { DrawableEffect } from './subset.js';

/** Turns characters into sprites over an atlas. */
export interface GlyphSource {
  readonly atlas: Pixels;
  readonly frames: Float32Array;
  spritesOfCells(cells: readonly CellBatch[], options?: { square?: boolean }): readonly SpriteBatch[];
}

/** The drawings of a list share their name, so particles go by their emitter's place in the plan. Cells have none. */
type Key = number | string;

interface Entry {
  readonly member: Member;
  readonly painter: BatchPainter;
}

/** A range of ranks takes a call for each instance of the draw that it reaches into. */
function callsOf({ program, range }: Drawing): number {
  const { copies } = (program as DrawProgram).source.instance;
  return range ? Math.ceil(range[1] / copies) - Math.floor(range[0] / copies) : 1;
}

/** Draws the emitters of one effect that run on the CPU: cell emitters, and those that have fallen back. */
export class BatchLayer implements Resource {
  private readonly sprites: SpriteBatch[] = [];
  private readonly cells: CellBatch[] = [];

  private readonly order = new DrawOrder();

  private constructor(
    private readonly painters: ReadonlyMap<Key, Entry>,
    private readonly glyphs: GlyphSource | undefined,
    private readonly deviceSorts: boolean,
    private readonly resources: readonly Resource[],
  ) {}

  static async create(
    device: Device,
    plan: EffectPlan,
    textures: ReadonlyMap<string, Pixels>,
    isOnCpu: (emitter: number) => boolean,
  ): Promise<BatchLayer> {
    const glyphs = plan.members.some(({ cells }) => cells) ? await loadGlyphsOf(plan) : undefined;
    checkLimits(device, plan, [], textures);
    const { side, name: limit } = device.textureLimit;
    if (glyphs && Math.max(glyphs.atlas.width, glyphs.atlas.height) > side)
      throw new Error(
        `the glyphs take a texture of ${glyphs.atlas.width}×${glyphs.atlas.height}, but this device's ${limit} is ${side}`,
      );
    const styles = plan.order.flatMap((member): (Style & { member: Member })[] => {
      const emitter = member.name;
      if (member.cells) {
        const drawing = {
          programs: member.cells.programs,
          textures: [(glyphs as GlyphSource).atlas],
          data: [],
        };
        return [{ member, emitter, blend: 'alpha', sort: 'none', frames: glyphs?.frames, drawing }];
      }
      const { draw } = plan.emitters[member.emitter];
      if (!draw || !isOnCpu(member.emitter)) return [];
      const { programs, blend, sort, frames } = draw;
      const bound = programs.textures.map(({ name }) => textures.get(name) as Pixels);
      return [
        {
          member,
          emitter,
          blend,
          sort,
          frames,
          drawing: { programs, textures: bound, data: plan.data, mesh: meshOf(programs, textures) },
        },
      ];
    });
    const resources: Resource[] = [];
    const keep = (resource: Resource): void => void resources.push(resource);
    const making = styles.map(
      async ({ member, ...style }) =>
        [
          member.cells ? member.name : member.emitter,
          { member, painter: await BatchPainter.create(device, style, keep) },
        ] as const,
    );
    // All must have settled before a failure is passed on, or what they make would never be freed.
    const outcomes = await Promise.allSettled(making);
    if (outcomes.some(({ status }) => status === 'rejected'))
      for (const resource of resources) resource.dispose();
    return new BatchLayer(new Map(await Promise.all(making)), glyphs, sortsByDepth(device), resources);
  }

  /** By the entries of the plan's `order`. Those of emitters that interleave are all under the first of them. */
  drawingsOf(
    effect: DrawableEffect,
    camera: RecenteredCamera,
    options: SceneCopies<unknown> & { readonly squareCells?: boolean },
  ): Map<Member, Drawing[]> {
    const { sprites, cells } = this;
    sprites.length = effect.collectSprites(sprites, 0);
    cells.length = effect.collectCells(cells, 0);
    const batches = [
      ...sprites,
      ...(this.glyphs?.spritesOfCells(cells, { square: options.squareCells ?? false }) ?? []),
    ].filter(({ count, blend }) => count && isDrawnWith(options, blend));
    const runs = this.order.runsOf(batches, camera, this.deviceSorts);
    const entryOf = ({ emitter, drawing }: SpriteBatch): Entry =>
      this.painters.get(drawing?.emitter ?? emitter) as Entry;
    const runsOf = new Map(batches.map((batch): [SpriteBatch, Run[]] => [batch, []]));
    for (const run of runs) runsOf.get(run.batch)?.push(run);
    // Positions are measured from the eye, so a far camera cannot share its table with another.
    const subsetTime = effect.drawingOf || camera.eye.some(Boolean) ? effect.worldTime : undefined;
    const painted = new Map(
      [...runsOf].map(([batch, own]) => [
        batch,
        entryOf(batch).painter.drawingsOf(own, camera.eye, subsetTime).values(),
      ]),
    );

    const drawings = new Map(batches.map((batch): [Member, Drawing[]] => [entryOf(batch).member, []]));
    const first = batches.find(({ drawing }) => drawing?.depthGroup) as SpriteBatch;
    for (const { batch } of runs) {
      const { member } = entryOf(batch.drawing?.depthGroup ? first : batch);
      const drawing = painted.get(batch)?.next().value as Drawing;
      drawings.get(member)?.push(drawing);
      countDraws(effect.emitterStats, batch.emitter, callsOf(drawing));
    }
    return drawings;
  }

  dispose(): void {
    for (const resource of this.resources) resource.dispose();
  }
}
