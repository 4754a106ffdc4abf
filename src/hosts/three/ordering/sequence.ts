import { AdditiveBlending, Vector3, type Camera, type Material, type Object3D } from 'three';
import type { Effect } from '../../../runtime/effect.js';
import type { Instance } from '../../../runtime/instance.js';
import type { FollowingInstance } from '../../adapter/instance.js';
import type { World } from '../../../runtime/world.js';
import { UNIFORMS } from '../../../plan/layout.js';
import { needsDepth } from '../../../plan/opaque.js';
import { DepthKeys } from '../../../render/depth-keys.js';
import { Distortion } from './distortion.js';
import { EffectDraws, type Draw, type DrawList } from './effect-draws.js';
import { BACK, FOOTPRINT_WORDS, FRONT, Projector } from './footprint.js';
import { Behind, type Glass } from './glass.js';
import type { RenderItem } from '../internals.js';
import { Overlaps } from './overlaps.js';
import type { Pass } from '../painters/passes.js';

/** What a sequence needs of a `Layer`. */
export interface Orderable extends Object3D {
  readonly world: World;
  readonly material: Material;
  readonly drawList: DrawList;
  /** Blended particles write depth. */
  readonly writesDepth: boolean;
  /** Has the world culled to this camera too. */
  showTo(camera: Camera, pass?: Pass): void;
  /** Draws `drawList`. */
  paint(camera: Camera, pass?: Pass): void;
}

/** Which emitters a plan takes. */
export const Parts = { opaque: 1, blended: 2, all: 3 } as const;

/** Opaque particles are drawn among three's opaque objects, unless they are to show through everything. */
export const hasOpaqueTurn = ({ world, material }: Orderable): boolean =>
  material.depthTest && needsDepth(world);

/** Which instances a plan takes, as a bit for each of `Behind`. */
export const Wanted = {
  inTurn: (1 << Behind.nothing) | (1 << Behind.depthOfGlass),
  beforeGlass: 1 << Behind.glass,
  throughGlass: (1 << Behind.depthOfGlass) | (1 << Behind.glass),
} as const;

// These are in use only within one call of `plan`.
const projector = new Projector();
const overlaps = new Overlaps();
const keys = new DepthKeys();
const place = new Vector3();
let footprints = new Float64Array();

/** Where an instance counts as being: the nearest point to its position at which it may have a particle. */
function locate({ state: { uniforms } }: Instance, box: Float64Array): void {
  // The box has a sprite's radius round the particles. The spare keeps its rounding from parting those at one depth.
  const inset = 0.99 * box[6];
  for (let axis = 0; axis < 3; axis++) {
    const position = uniforms[UNIFORMS.origin + axis];
    const middle = (box[2 * axis + 1] - box[2 * axis]) / 2;
    const reach = Math.max(0, (box[2 * axis + 1] + box[2 * axis]) / 2 - inset);
    const offset = position - middle;
    place.setComponent(axis, Math.abs(offset) > reach ? middle + Math.sign(offset) * reach : position);
  }
}

/**
 * Layers and transparent objects that three would sort by depth alone. It puts the instances in order among the objects,
 * farthest first, and gathers them into few draws: an instance joins an earlier draw of its effect, unless it has to
 * lie over something that comes between.
 */
export class Sequence {
  readonly layers: Orderable[] = [];
  /** In three's order. There is a turn to draw before each, and one after the last. */
  readonly objects: RenderItem[] = [];
  private readonly effectDraws = new WeakMap<Effect, EffectDraws>();
  private readonly effects: EffectDraws[] = [];
  /** Those on the screen, each with the draws of its effect. */
  private readonly instances: Instance[] = [];
  private readonly owners: EffectDraws[] = [];
  /** In order. The first `drawn` have been. */
  private readonly draws: Draw[] = [];
  private drawCount = 0;
  private drawn = 0;
  /** The draw that the distortion comes before, or -1. */
  private distortsAt = -1;
  /** A number of its own for each render of the list. */
  render: number | undefined;

  constructor(
    private readonly glass?: Glass,
    private readonly distortion = new Distortion(),
  ) {
    distortion.runs.push(this);
  }

  /** Without `parts`, it takes what has had no turn among the opaque objects. */
  plan(camera: Camera, wanted: number, parts?: number, pass?: Pass): void {
    const { effects, draws } = this;
    const objects = wanted === Wanted.inTurn ? this.objects.length : 0;
    const count = this.gather(camera, wanted, objects, parts, pass);
    keys.sort(count);
    overlaps.clear();
    this.drawCount = this.drawn = 0;
    for (let i = 0; i < effects.length; i++)
      if (!effects[i].opaque.isEmpty) draws[this.drawCount++] = effects[i].opaque;
    for (let rank = 0, turn = 0; rank < count; turn++) {
      const item = turn < objects ? this.objects[turn] : undefined;
      const number = count + turn;
      const z = item
        ? Math.fround(projector.projectObject(camera, item.object, footprints, number * FOOTPRINT_WORDS))
        : NaN;
      while (rank < count && !(keys.depthAt(rank) >= z)) rank = this.place(rank, count, turn);
      if (!item) break;
      const { blending, depthWrite } = item.material;
      overlaps.add(footprints, number, this.drawCount + turn, blending === AdditiveBlending && !depthWrite);
    }
    draws.length = this.drawCount;
    for (let i = 0; i < effects.length; i++) effects[i].end();
    const mayDistort = wanted === Wanted.inTurn && parts !== Parts.opaque;
    this.distortsAt = mayDistort ? this.distortion.placeIn(this, draws, camera) : -1;
  }

  /** Draws all that comes before the object `turn`. */
  draw(camera: Camera, turn: number, pass?: Pass): void {
    const { draws } = this;
    const distortsAt = pass ? -1 : this.distortsAt;
    if (draws.length === 0 && turn === 0 && distortsAt === 0) this.distortion.draw(camera);
    while (this.drawn < draws.length && draws[this.drawn].turn <= turn) {
      const first = this.drawn;
      if (first === distortsAt) this.distortion.draw(camera);
      const isOpaque = draws[first] === draws[first].owner.opaque;
      const { layer } = draws[first].owner;
      const { drawables } = this.layers[layer].drawList;
      let count = 0;
      for (; this.drawn < draws.length; this.drawn++) {
        const draw = draws[this.drawn];
        let isApart =
          draw.turn > turn || draw.owner.layer !== layer || isOpaque !== (draw === draw.owner.opaque);
        isApart ||= count > 0 && this.drawn === distortsAt;
        for (let i = first; i < this.drawn; i++) isApart ||= draws[i].owner === draw.owner;
        if (isApart) break;
        drawables[count++] = draw.owner.drawableOf(draw);
      }
      drawables.length = count;
      this.paint(layer, isOpaque || pass ? 'opaque' : 'blended', camera, pass);
    }
  }

  drawOwnDistortion(camera: Camera): void {
    const { layers, effects } = this;
    for (let layer = 0; layer < layers.length; layer++) {
      const { drawables } = layers[layer].drawList;
      let count = 0;
      for (let i = 0; i < effects.length; i++)
        if (effects[i].layer === layer && !effects[i].distortion.isEmpty)
          drawables[count++] = effects[i].distortion;
      drawables.length = count;
      if (count) this.paint(layer, 'distortion', camera);
    }
  }

  private paint(layer: number, part: DrawList['part'], camera: Camera, pass?: Pass): void {
    const { drawList } = this.layers[layer];
    drawList.part = part;
    drawList.render = this.render;
    drawList.camera = camera;
    this.layers[layer].paint(camera, pass);
  }

  /** Lists the instances with their footprints and depths, and gives their number. */
  private gather(camera: Camera, wanted: number, objects: number, parts?: number, pass?: Pass): number {
    const { layers, effects, glass } = this;
    let most = objects;
    let effectCount = 0;
    for (let i = 0; i < layers.length; i++) {
      const { world, writesDepth } = layers[i];
      if (world.isIdle) continue;
      const taken = parts ?? (hasOpaqueTurn(layers[i]) ? Parts.blended : Parts.all);
      layers[i].showTo(camera, pass);
      for (let j = 0; j < world.effects.length; j++) {
        const effect = world.effects[j];
        if (!this.effectDraws.has(effect)) this.effectDraws.set(effect, new EffectDraws(effect));
        const owner = this.effectDraws.get(effect) as EffectDraws;
        owner.begin(i, writesDepth);
        owner.takesOpaque = owner.traits.hasOpaque && taken !== Parts.blended;
        owner.takesBlended = owner.traits.hasBlended && taken !== Parts.opaque;
        if (!owner.takesOpaque && !owner.takesBlended) {
          owner.end();
          continue;
        }
        effects[effectCount++] = owner;
        effect.wake();
        most += effect.instances.length;
      }
    }
    effects.length = effectCount;
    keys.reserve(most);
    if (footprints.length < most * FOOTPRINT_WORDS) footprints = new Float64Array(2 * most * FOOTPRINT_WORDS);
    glass?.aim(camera);
    let count = 0;
    for (let i = 0; i < effectCount; i++) count = this.gatherEffect(effects[i], camera, wanted, count);
    this.instances.length = this.owners.length = count;
    return count;
  }

  private gatherEffect(owner: EffectDraws, camera: Camera, wanted: number, count: number): number {
    const layer = this.layers[owner.layer];
    const glass = layer.material.depthTest ? this.glass : undefined;
    const instances = owner.effect.instances as unknown as readonly Instance[];
    projector.aim(camera, layer);
    const view = projector.toView.elements;
    for (let i = 0; i < instances.length; i++) {
      const instance = instances[i];
      if (instance.isFinished || !instance.isSeen) continue;
      if ((instance as FollowingInstance).isConcealed) {
        owner.isComplete = false;
        continue;
      }
      const { box } = instance.extent;
      const at = count * FOOTPRINT_WORDS;
      if (!projector.project(box, footprints, at)) continue;
      if (owner.traits.distorts) owner.distortion.add(instance);
      locate(instance, box);
      if (!(wanted & (1 << (glass?.judge(camera, layer, place, footprints, at) ?? Behind.nothing)))) {
        owner.isComplete = false;
        continue;
      }
      if (owner.takesOpaque) owner.opaque.add(instance);
      if (!owner.takesBlended) continue;
      keys.depths[2 * count + 1] = view[2] * place.x + view[6] * place.y + view[10] * place.z + view[14];
      this.instances[count] = instance;
      this.owners[count++] = owner;
    }
    return count;
  }

  /** Puts the instance at a rank into a draw, along with those of its effect at the same depth. Gives the next rank. */
  private place(first: number, count: number, turn: number): number {
    const owner = this.owners[keys.numberAt(first)];
    const { isLight } = owner;
    let floor = -1;
    let back = Infinity;
    let end = first;
    for (; end < count && keys.ties(first, end) && this.owners[keys.numberAt(end)] === owner; end++) {
      floor = overlaps.highestUnder(footprints, keys.numberAt(end), isLight, floor);
      back = Math.min(back, footprints[keys.numberAt(end) * FOOTPRINT_WORDS + BACK]);
    }
    let draw = owner.find(floor, back);
    if (!draw) {
      draw = owner.open(this.drawCount + turn, turn);
      this.draws[this.drawCount++] = draw;
    }
    for (let rank = first; rank < end; rank++) {
      const number = keys.numberAt(rank);
      draw.add(this.instances[number]);
      draw.front = Math.max(draw.front, footprints[number * FOOTPRINT_WORDS + FRONT]);
      overlaps.add(footprints, number, draw.level, isLight);
    }
    return end;
  }
}
