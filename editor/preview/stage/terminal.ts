import { cpu, type View } from 'iskra';
import { CellBuffer, DEFAULT_COLOR, drawWorld } from 'iskra/terminal';
import { CELL_ASPECT, Exposure, glyphWidth, SPACE, WIDE_TAIL, type Framing, type Painter } from 'iskra/tools';
import { isOnGrid } from '../effect/facts.js';
import { terminalMode } from '../settings.js';
import type { Size } from '../view/pose.js';
import { Projection } from '../view/projection.js';
import { ORIGIN } from '../view/vectors.js';

/** In CSS pixels, where the effect is not made of cells itself. */
const CELL_WIDTH = 7;
const FONT = 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace';
const [UPPER_HALF, LOWER_HALF, FULL_BLOCK, BRAILLE] = [0x2580, 0x2584, 0x2588, 0x2800];
const NOT_TYPESET = [SPACE, WIDE_TAIL, UPPER_HALF, LOWER_HALF, FULL_BLOCK];
/** Halfway between the chequerboard's squares. A cell is opaque, so a clear picture is worked out over this. */
const CHEQUER_GREY = 0x3e3e43;
/** The column and row of the dot for each bit of a Braille pattern. */
const DOTS = [
  [0, 0],
  [0, 1],
  [0, 2],
  [1, 0],
  [1, 1],
  [1, 2],
  [0, 3],
  [1, 3],
];

/** Cells over the whole picture, with the first one's corner at `left` and `top`, in device pixels. */
interface Layout {
  readonly columns: number;
  readonly rows: number;
  readonly left: number;
  readonly top: number;
  readonly cell: Size;
  readonly framing: Framing;
}

/** A unit is a cell, so zooming changes the size of the font. */
function gridLayout(projection: Projection, { width, height }: Size): Layout {
  const [x, y] = projection.pointAt([0, height], ORIGIN).map(Math.floor);
  const [left, bottom] = projection.pixelOf([x, y, 0])!;
  const cellWidth = Math.max(1, projection.pixelOf([x + 1, y, 0])![0] - left);
  const cell = { width: cellWidth, height: cellWidth * CELL_ASPECT };
  const [columns, rows] = [
    Math.min(Math.ceil(width / cell.width) + 1, 2048),
    Math.ceil(bottom / cell.height),
  ];
  return { columns, rows, left, top: bottom - rows * cell.height, cell, framing: { camera: [x, y] } };
}

function freeLayout(projection: Projection, { width, height }: Size, cellWidth: number): Layout {
  const cell = { width: cellWidth, height: cellWidth * CELL_ASPECT };
  const [columns, rows] = [Math.ceil(width / cell.width), Math.ceil(height / cell.height)];
  const [x, y] = projection.pointAt([(columns * cell.width) / 2, (rows * cell.height) / 2], ORIGIN);
  const view: View = { center: [x, y], height: rows * cell.height * projection.pixelSizeAt(ORIGIN) };
  return { columns, rows, left: 0, top: 0, cell, framing: { view } };
}

const css = (color: number): string => `#${color.toString(16).padStart(6, '0')}`;

/** The clearest colour that looks like `color` over the chequerboard. */
function seeThrough(color: number): string {
  const shifts = [16, 8, 0];
  const under = shifts.map((shift) => (CHEQUER_GREY >> shift) & 255);
  const steps = shifts.map((shift, i) => ((color >> shift) & 255) - under[i]);
  const alpha = Math.max(...steps.map((step, i) => step / (step > 0 ? 255 - under[i] : -under[i])));
  return `rgb(${steps.map((step, i) => under[i] + step / (alpha || 1)).join(' ')} / ${alpha})`;
}

/** Blocks and dots are drawn, not typeset, as good terminals do: no font fills a cell exactly. */
function drawCells(
  context: CanvasRenderingContext2D,
  cells: CellBuffer,
  { left, top, cell }: Layout,
  blank: number,
  styleOf: (color: number) => string,
): void {
  const { width, height } = cell;
  context.font = `${height * 0.82}px ${FONT}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  cells.glyphs.forEach((glyph, i) => {
    const [x, y] = [left + (i % cells.columns) * width, top + Math.floor(i / cells.columns) * height];
    const paper = cells.background[i];
    const ink = cells.foreground[i] === DEFAULT_COLOR ? 0xcccccc : cells.foreground[i];
    const upper = glyph === UPPER_HALF || glyph === FULL_BLOCK ? ink : paper;
    const lower = glyph === LOWER_HALF || glyph === FULL_BLOCK ? ink : paper;
    const fill = (color: number, top: number, share: number): void => {
      if (color === blank) return;
      context.fillStyle = styleOf(color);
      context.fillRect(x, y + top * height, width, share * height);
    };
    fill(upper, 0, upper === lower ? 1 : 0.5);
    if (upper !== lower) fill(lower, 0.5, 0.5);
    if (NOT_TYPESET.includes(glyph)) return;
    context.fillStyle = css(ink);
    if (glyph >> 8 === BRAILLE >> 8) {
      const [pitch, dot] = [width / 2, Math.max(1, Math.round(width * 0.3))];
      DOTS.forEach(([column, row], bit) => {
        if (glyph & (1 << bit))
          context.fillRect(Math.round(x + column * pitch), Math.round(y + row * pitch), dot, dot);
      });
    } else {
      const span = width * glyphWidth(glyph);
      context.fillText(String.fromCodePoint(glyph), x + span / 2, y + height / 2, span);
    }
  });
}

/** The cells that `iskra play` would write, as a terminal would show them. */
export function openTerminal(canvas: HTMLCanvasElement): Omit<Painter, 'name'> {
  // Keeps it off the GPU, for which thousands of small rectangles are the worst case.
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  const cells = new CellBuffer(0, 0);
  let exposure = new Exposure();
  let last: { world: unknown; time: number } | undefined;
  return {
    backend: cpu(),
    isLost: false,
    paint(world, camera, viewport, [red, green, blue, alpha]) {
      const projection = new Projection(camera, viewport);
      const layout = isOnGrid.peek()
        ? gridLayout(projection, viewport)
        : freeLayout(projection, viewport, Math.max(1, Math.round(CELL_WIDTH * viewport.pixelRatio)));
      // The exposure adapts only while the clock runs.
      if (last?.world === world && world.time > last.time) exposure.advance(world.time - last.time);
      else exposure = new Exposure();
      last = { world, time: world.time };

      const paper = alpha
        ? [red, green, blue].reduce((all, x) => all * 256 + Math.round(x * 255), 0)
        : CHEQUER_GREY;
      cells.resize(layout.columns, layout.rows);
      cells.clear(paper);
      exposure.adapt(
        drawWorld(cells, world, { ...layout.framing, mode: terminalMode.peek(), boost: exposure.boost }),
      );

      context.clearRect(0, 0, viewport.width, viewport.height);
      if (alpha) {
        context.fillStyle = css(paper);
        context.fillRect(0, 0, viewport.width, viewport.height);
      }
      drawCells(context, cells, layout, paper, alpha ? css : seeThrough);
    },
    dispose() {},
  };
}
