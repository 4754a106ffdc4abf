import type { Camera, Object3D, Scene } from 'three';
import type { SceneCopies } from '../../../backends/gpu/scene-copies.js';
import { READS_COLOR, READS_DEPTH, sceneReadsOf } from '../../../backends/gpu/scene-reads.js';
import type { DrawList } from '../ordering/effect-draws.js';
import type { Renderer } from '../renderer.js';
import { renderCountOf, targetOf } from './internals.js';

/** A texture that has not been read for this long, or at most twice as long, is freed. */
const IDLE_MS = 2000;

/** A texture, and what it holds. */
interface Copy<Texture> {
  readonly texture: Texture;
  /** `READS_DEPTH` or `READS_COLOR`. */
  readonly kind: number;
  readonly format: unknown;
  readonly width: number;
  readonly height: number;
  render?: number;
  camera?: Camera;
  target?: unknown;
  isIdle?: boolean;
}

/** A texel's place is rounded and held within the target, since a viewport may reach past it. */
export const within = (place: number, side: number): number => Math.min(Math.max(Math.round(place), 0), side);

/** Copies a renderer's depth and colour, each at most once for a camera in a render. Targets that are alike share textures. */
export abstract class Copier<Texture> {
  count = 0;
  private readonly copies = new Set<Copy<Texture>>();
  private readonly users = new Set<object>();
  private readonly options = {
    sceneDepth: undefined as Texture | undefined,
    sceneColor: undefined as Texture | undefined,
    onlyDistortion: false,
  };
  /** What is being drawn. */
  private readonly now: Pick<Copy<Texture>, 'render' | 'camera' | 'target'> = {};
  private timer: ReturnType<typeof setInterval> | undefined;
  private hasWarned = false;

  constructor(private readonly renderer: Renderer) {}

  /** As on `Copies`. The result is reused. */
  optionsFor(list: DrawList, user: object): SceneCopies<Texture> | null | undefined {
    const { options, now, renderer } = this;
    const reads = list.part === 'opaque' ? 0 : sceneReadsOf(list);
    const distorts = list.part === 'distortion';
    if (distorts && !(reads & READS_COLOR)) return null;
    if (!reads) return undefined;
    this.users.add(user);
    // The renderer's own count goes up with a render within a render too, as for a mirror.
    now.render = list.render ?? -renderCountOf(renderer);
    now.camera = list.camera;
    now.target = targetOf(renderer);
    const needsDepth = !this.find(READS_DEPTH);
    const needsColor = distorts && !this.find(READS_COLOR);
    if (needsDepth || needsColor) this.copy(needsDepth, needsColor, list.camera as Camera);
    options.sceneDepth = this.find(READS_DEPTH);
    options.sceneColor = distorts ? this.find(READS_COLOR) : undefined;
    options.onlyDistortion = distorts;
    return options;
  }

  /** As on `Copies`. With no arguments, it lets go of the last. */
  noteTurn?(layer?: Object3D, turn?: unknown, scene?: Scene): void;

  /** The textures go with the last layer that has read them. */
  leave(user: object): void {
    this.users.delete(user);
    this.noteTurn?.();
    if (this.users.size === 0) this.freeAll();
  }

  /** Copies what it can of the target in hand into textures from `textureFor`, and tells `noteCopy` of each. */
  protected abstract copy(depth: boolean, color: boolean, camera: Camera): void;
  protected abstract create(kind: number, format: unknown, width: number, height: number): Texture;
  protected abstract destroy(texture: Texture): void;

  protected textureFor(kind: number, format: unknown, width: number, height: number): Texture {
    for (const copy of this.copies)
      if (copy.kind === kind && copy.format === format && copy.width === width && copy.height === height)
        return copy.texture;
    const { target } = this.now;
    // The target has been resized, and a window that is dragged would leave a texture of each size behind.
    for (const copy of this.copies) if (copy.kind === kind && copy.target === target) this.free(copy);
    const texture = this.create(kind, format, width, height);
    this.copies.add({ texture, kind, format, width, height, target });
    this.timer ??= setInterval(this.freeIdle, IDLE_MS);
    return texture;
  }

  protected noteCopy(texture: Texture): void {
    this.count++;
    for (const copy of this.copies) if (copy.texture === texture) Object.assign(copy, this.now);
  }

  protected warn(cause: string): void {
    if (!this.hasWarned) console.warn(`iskra/three cannot read the scene for soft or distort: ${cause}`);
    this.hasWarned = true;
  }

  protected freeAll(): void {
    for (const copy of this.copies) this.free(copy);
    clearInterval(this.timer);
    this.users.clear();
    this.timer = this.now.camera = this.now.target = undefined;
  }

  private find(kind: number): Texture | undefined {
    const { render, camera, target } = this.now;
    for (const copy of this.copies) {
      if (copy.kind !== kind || copy.render !== render || copy.camera !== camera || copy.target !== target)
        continue;
      copy.isIdle = false;
      return copy.texture;
    }
    return undefined;
  }

  private free(copy: Copy<Texture>): void {
    this.copies.delete(copy);
    this.destroy(copy.texture);
  }

  /** On a timer, since a layer that is hidden or paused gets no calls. */
  private readonly freeIdle = (): void => {
    for (const copy of this.copies) {
      if (copy.isIdle) this.free(copy);
      copy.isIdle = true;
    }
    if (this.copies.size === 0) this.freeAll();
  };
}
