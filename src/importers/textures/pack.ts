import { checkSize, type Pixels } from '../../images/pixels.js';
import { blankPixels, paste } from '../../images/regions.js';

/** Clear pixels between cells, so that filtering does not reach a neighbour. */
const GUTTER = 2;

/** A grid of equal cells with an image in the middle of each, so that one particle size keeps every image to scale. */
export function pack(images: readonly Pixels[]): { sheet: Pixels; cells: number[][] } {
  const cellWidth = images.reduce((most, { width }) => Math.max(most, width), 0);
  const cellHeight = images.reduce((most, { height }) => Math.max(most, height), 0);
  const columns = Math.ceil(Math.sqrt(images.length));
  const width = columns * (cellWidth + GUTTER) - GUTTER;
  const height = Math.ceil(images.length / columns) * (cellHeight + GUTTER) - GUTTER;
  checkSize('packed', width, height);
  const sheet = blankPixels(width, height);
  const cells = images.map((image, i) => {
    const [x, y] = [(i % columns) * (cellWidth + GUTTER), Math.floor(i / columns) * (cellHeight + GUTTER)];
    paste(image, sheet, x + ((cellWidth - image.width) >> 1), y + ((cellHeight - image.height) >> 1));
    return [x, y, cellWidth, cellHeight];
  });
  return { sheet, cells };
}
