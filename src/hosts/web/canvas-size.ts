import { MAX_IMAGE_SIDE } from '../../plan/limits.js';
import type { Viewport } from './painters/painter.js';

const PINNED_STYLES = ['contain', 'contain-intrinsic-size', 'aspect-ratio'];

/** In CSS pixels, unrounded and untransformed. Undefined where the canvas is not laid out. */
function contentBoxOf(canvas: HTMLCanvasElement): [number, number] | undefined {
  if (!canvas.clientWidth || !canvas.clientHeight) return undefined;
  const style = getComputedStyle(canvas);
  const pixels = (name: string): number => parseFloat(style.getPropertyValue(name));
  const edge = (side: string): number =>
    style.boxSizing === 'border-box' ? pixels(`padding-${side}`) + pixels(`border-${side}-width`) : 0;
  const width = pixels('width') - edge('left') - edge('right');
  const height = pixels('height') - edge('top') - edge('bottom');
  return width > 0 && height > 0 ? [width, height] : undefined;
}

/** Gives a canvas as many pixels as it covers on the screen. */
export class CanvasSize {
  viewport: Viewport;
  /** The `width` and `height` that the page gave, which lay the canvas out wherever CSS does not. */
  private readonly given: { width: number; height: number };
  /** While the layout is pinned: the inline styles from before. */
  private formerStyles: string[] | undefined;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.given = { width: canvas.width, height: canvas.height };
    this.viewport = { ...this.given, pixelRatio: 1 };
  }

  /** The page has set `width` or `height` since the last `fit`. */
  get isStale(): boolean {
    return this.canvas.width !== this.viewport.width || this.canvas.height !== this.viewport.height;
  }

  /** Says whether anything changed. It forces a layout, so it is not for every frame. */
  fit(): boolean {
    const { canvas, isStale, viewport: former } = this;
    if (isStale) this.takeGivenSize();
    const box = contentBoxOf(canvas);
    if (box) {
      const pixelRatio = Math.min(devicePixelRatio, MAX_IMAGE_SIDE / Math.max(...box));
      const [width, height] = box.map((side) => Math.max(1, Math.round(side * pixelRatio)));
      if (width !== canvas.width || height !== canvas.height) this.pinLayout();
      this.resize(width, height, pixelRatio);
    }
    const { width, height, pixelRatio } = this.viewport;
    return isStale || width !== former.width || height !== former.height || pixelRatio !== former.pixelRatio;
  }

  /** Hands the canvas back with the size and style that the page gave it. */
  dispose(): void {
    if (this.isStale) this.takeGivenSize();
    this.unpinLayout();
    this.resize(this.given.width, this.given.height, 1);
  }

  private takeGivenSize(): void {
    for (const side of ['width', 'height'] as const)
      if (this.canvas[side] !== this.viewport[side]) this.given[side] = this.canvas[side];
    this.unpinLayout();
    this.resize(this.given.width, this.given.height, 1);
  }

  /** Setting a side clears the canvas, even to the same value. */
  private resize(width: number, height: number, pixelRatio: number): void {
    if (this.canvas.width !== width) this.canvas.width = width;
    if (this.canvas.height !== height) this.canvas.height = height;
    this.viewport = { width, height, pixelRatio };
  }

  /**
   * An unstyled canvas is laid out by its pixels, so more pixels would make it larger, without end.
   * Size containment cuts that loop and, unlike an inline width, yields to any CSS that the page has or adds.
   */
  private pinLayout(): void {
    if (this.formerStyles) return;
    const { style } = this.canvas;
    const { width, height } = this.given;
    const { contain, aspectRatio } = getComputedStyle(this.canvas);
    this.formerStyles = PINNED_STYLES.map((name) => style.getPropertyValue(name));
    if (/\bstrict|(?<!-)size/.test(contain)) return;
    style.contain = 'size';
    style.containIntrinsicSize = `${width}px ${height}px`;
    if (aspectRatio.startsWith('auto')) style.aspectRatio = `auto ${width} / ${height}`;
  }

  private unpinLayout(): void {
    this.formerStyles?.forEach((value, i) => this.canvas.style.setProperty(PINNED_STYLES[i], value));
    this.formerStyles = undefined;
  }
}
