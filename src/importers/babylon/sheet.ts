import type { Flipbook } from '../shared/types.js';
import { amountOf } from './read.js';
import type { System } from './system.js';
import { plus, textOf, times } from './terms.js';
import type { Texture } from './texture.js';

const MOST_LISTED_CELLS = 1024;

export interface Sheet {
  readonly flipbook?: Flipbook;
  /** Of a cell, in pixels. */
  readonly width: number;
  readonly height: number;
  readonly isUpsideDown: boolean;
}

/** The cells are played `spriteCellChangeSpeed` times in a life. A random start is a random share of the life. */
function playOf(system: System, count: number): Flipbook {
  const speed = system.get('spriteCellChangeSpeed').number(1);
  const isRandom = system.get('spriteRandomStartCell').flag();
  const loops = system.get('spriteCellLoop').flag(true);
  if (count === 1 || (speed === 1 && !isRandom)) return {};
  if (speed === 0) return isRandom ? { play: 'random' } : { frame: 0 };
  const frame = textOf(times(count * speed, plus('life', isRandom ? 'random(0, 1)' : 0)));
  // At its end Babylon shows the cell after the last, as the frames' going round does for a whole sheet.
  return { frame: loops ? frame : `clamp(${frame}, 0, ${count})` };
}

export function sheetOf(system: System, texture: Texture): Sheet {
  const whole = { width: texture.width, height: texture.height };
  if (texture.isLost) return { ...whole, isUpsideDown: false };
  if (!system.get('isAnimationSheetEnabled').flag()) return { ...whole, isUpsideDown: !texture.invertY };
  // A sheet is read from v = 0 downwards, so with `invertY` its first row is the image's last, upside down.
  const isUpsideDown = texture.invertY;
  const [width, height] = ['Width', 'Height'].map((side) =>
    Math.round(amountOf(system.get(`spriteCell${side}`), 0)),
  );
  if (!width || !height || width > texture.width || height > texture.height) {
    system.get('spriteCellWidth').lose('dropped', 'the cells do not fit the texture, so all of it is shown');
    return { ...whole, isUpsideDown };
  }
  const [start, end] = ['start', 'end'].map((side) =>
    Math.floor(amountOf(system.get(`${side}SpriteCellID`), 0)),
  );
  // The GPU never reaches the last cell.
  const span = end - start + (system.isGpu ? 0 : 1);
  const count = Math.max(1, Math.abs(span));
  const [columns, rows] = [texture.width / width, texture.height / height];
  const isGrid = Number.isInteger(columns) && Number.isInteger(rows);
  const stops =
    count > 1 && !system.get('spriteCellLoop').flag(true) && playOf(system, count).frame !== undefined;
  const shown = count + (stops ? 1 : 0);
  const cell = { width, height, isUpsideDown };
  if (
    isGrid &&
    start === 0 &&
    span >= 0 &&
    shown <= columns * rows &&
    (!isUpsideDown || (shown <= columns && rows === 1))
  ) {
    const used = shown < columns * rows && { count: shown };
    return { ...cell, flipbook: { columns, rows, ...used, ...playOf(system, count) } };
  }
  if (shown > MOST_LISTED_CELLS)
    system.get('endSpriteCellID').refuse(`a sheet may have ${MOST_LISTED_CELLS} cells`);
  const frames = Array.from({ length: shown }, (_, i) => {
    const index = span < 0 ? start - 1 - i : start + i;
    const row = Math.floor(index / columns);
    const [x, y] = [index * width - row * texture.width, Math.max(0, row * height) % texture.height];
    const [left, top] = [Math.min(x, texture.width - width), Math.min(y, texture.height - height)];
    if (left !== x || top !== y)
      system
        .get('spriteCellWidth')
        .lose('approximated', "a cell that runs over the texture's edge is moved within it");
    return [left, isUpsideDown ? texture.height - height - top : top, width, height];
  });
  return { ...cell, flipbook: { frames, ...playOf(system, count) } };
}
