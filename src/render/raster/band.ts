import { PLANES, TARGET } from './layout.js';
import type { Workspace } from './workspace.js';

/** sRGB red, green, blue and straight alpha, each in 0..1. */
export type Background = readonly [number, number, number, number];

/** A kernel may touch this many pixels past the end of a row. */
export const ROW_PADDING = 3;

/**
 * Some rows of a picture, as premultiplied sRGB floats, so that faint sprites add up where bytes would round each
 * to nothing. They lie in the workspace while they are drawn, and stay there until another band is.
 */
export class Band {
  /** Until it is first entered after a `clear`. */
  private background: Background | undefined = [0, 0, 0, 0];
  private hasDepth = false;
  private saved: Float32Array | undefined;
  /** In words: where its planes start in the workspace, and the length of each. */
  private start = 0;
  private readonly plane: number;

  constructor(
    private readonly workspace: Workspace,
    private readonly width: number,
    readonly top: number,
    readonly bottom: number,
  ) {
    this.plane = (width + ROW_PADDING) * (bottom - top);
  }

  clear(background: Background): void {
    this.background = background;
    this.hasDepth = false;
  }

  /** Makes it the kernels' target. */
  enter(needsDepth: boolean): void {
    const { workspace, plane, background, saved, top } = this;
    if (workspace.tenant !== this) {
      workspace.tenant?.evict();
      this.start = workspace.room('band', plane * PLANES.count * 4) / 4;
      workspace.tenant = this;
      if (saved && !background) workspace.floats.set(saved.subarray(0, this.words), this.start);
    }
    if (background)
      for (let c = 0; c < 4; c++) this.fill(c, c < 3 ? background[c] * background[3] : background[3]);
    this.background = undefined;
    if (needsDepth && !this.hasDepth) this.fill(PLANES.depth, Infinity);
    this.hasDepth ||= needsDepth;

    const { floats, integers } = workspace;
    const pitch = this.width + ROW_PADDING;
    floats[TARGET.top / 4] = top;
    floats[TARGET.bottom / 4] = this.bottom;
    integers[TARGET.pitch / 4] = pitch * 4;
    for (let i = 0; i < PLANES.count; i++)
      integers[TARGET.planes / 4 + i] = (this.start + i * plane - top * pitch) * 4;
  }

  /** Takes its pixels out of the workspace. */
  evict(): void {
    const { workspace, start, words } = this;
    workspace.tenant = undefined;
    if (this.background) return;
    if (!this.saved || this.saved.length < words) this.saved = new Float32Array(words);
    this.saved.set(workspace.floats.subarray(start, start + words));
  }

  private get words(): number {
    return this.plane * (this.hasDepth ? PLANES.count : PLANES.depth);
  }

  private fill(number: number, value: number): void {
    const first = this.start + number * this.plane;
    this.workspace.floats.fill(value, first, first + this.plane);
  }
}
