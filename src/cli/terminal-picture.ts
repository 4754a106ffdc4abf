import { frameView, type Pixels, Raster, type SpriteBatch, type View } from '../entries/raster.js';

/** For sizes in pixels, a terminal counts as this high however many rows it has. */
const TERMINAL_HEIGHT = 480;

/** The picture that a terminal shows, on black and at any resolution. Frames of one size share their memory. */
export class TerminalPicture {
  private raster = new Raster(1, 1);
  private pixels?: Pixels;

  constructor(private readonly view: View) {}

  draw(batches: readonly SpriteBatch[], width: number, height: number): Pixels {
    if (width !== this.raster.width || height !== this.raster.height) {
      this.raster = new Raster(width, height);
      this.pixels = undefined;
    }
    this.raster.clear();
    this.raster.draw(batches, frameView(this.view, width / height), { pixelRatio: height / TERMINAL_HEIGHT });
    return (this.pixels = this.raster.toPixels(this.pixels));
  }
}
