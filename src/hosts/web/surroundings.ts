/** Watches what the page does around a canvas. */
export class Surroundings {
  private readonly motion = matchMedia('(prefers-reduced-motion: reduce)');
  private resolution: MediaQueryList | undefined;
  private readonly sizes: ResizeObserver;
  private readonly intersections: IntersectionObserver;
  private isOnScreen = false;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly resized: () => void,
    /** `isSeen` or `prefersReducedMotion` may have changed. */
    private readonly changed: () => void,
  ) {
    this.sizes = new ResizeObserver(resized);
    this.intersections = new IntersectionObserver((entries) => {
      this.isOnScreen = entries[entries.length - 1].isIntersecting;
      changed();
    });
    this.sizes.observe(canvas);
    this.intersections.observe(canvas);
    this.motion.addEventListener('change', changed);
    document.addEventListener('visibilitychange', changed);
    this.watchResolution();
  }

  get isSeen(): boolean {
    return this.isOnScreen && !document.hidden;
  }

  get prefersReducedMotion(): boolean {
    return this.motion.matches;
  }

  dispose(): void {
    this.sizes.disconnect();
    this.intersections.disconnect();
    this.motion.removeEventListener('change', this.changed);
    document.removeEventListener('visibilitychange', this.changed);
    this.resolution?.removeEventListener('change', this.resolutionChanged);
  }

  /** No event tells of a new pixel ratio, but a query for the present one stops matching. */
  private watchResolution(): void {
    this.resolution?.removeEventListener('change', this.resolutionChanged);
    this.resolution = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    this.resolution.addEventListener('change', this.resolutionChanged);
  }

  private readonly resolutionChanged = (): void => {
    this.watchResolution();
    this.resized();
  };
}
