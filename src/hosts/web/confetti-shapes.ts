// Confetti other than plain paper. It is fetched only for a shot that has `shapes`.
import { pixelsOf } from '../../loading/assets/given-texture.js';
import { quote, unknownName } from '../../messages/wording.js';
import type { Pixels } from '../../render/batches.js';
import type { Effect } from '../../runtime/effect.js';
import type { TextureSource } from '../../runtime/load-options.js';
import type { World } from '../../runtime/world.js';
import { effectsOf } from './confetti-effects.js';

/** `'square'`, `'circle'`, `'star'`, an emoji, a `{ text, font }`, an SVG `{ path }`, or any texture. */
export type ConfettiShape = TextureSource | { readonly path: string };

/** Pieces that look alike: their effect and its params. */
export type Kind = [effect: Effect, params: Record<string, string | number | number[]>];

interface Piece {
  readonly pixels: Pixels;
  /** Only a white picture takes the shot's colours. */
  readonly isWhite: boolean;
  readonly params: Kind[1];
}

const MAX_SHAPES = 32;
/** Default sizes in CSS pixels. */
const [OUTLINE_SIZE, PICTURE_SIZE] = [12, 28];
/** Texels along the longer side of a path. */
const PATH_SIDE = 128;
const STEADY = 0.15;

const starPoint = (_: unknown, i: number): number[] =>
  [Math.sin, Math.cos].map((wave) => -wave((i * Math.PI) / 5) * (i % 2 ? 0.5 : 1));

const PATHS = new Map([
  ['circle', 'M-1 0A1 1 0 0 0 1 0A1 1 0 0 0-1 0'],
  ['star', `M${Array.from({ length: 10 }, starPoint).join(' ')}Z`],
]);

/** Only an element in the page can measure a path. */
function boundsOf(path: string): DOMRect {
  const [svg, element] = ['svg', 'path'].map((tag) =>
    document.createElementNS('http://www.w3.org/2000/svg', tag),
  );
  svg.style.cssText = element.style.cssText = 'display: block !important; position: fixed';
  element.setAttribute('d', path);
  document.documentElement.appendChild(svg).append(element);
  const bounds = (element as SVGPathElement).getBBox();
  svg.remove();
  return bounds;
}

function fillPath(path: string): Pixels {
  const { x, y, width, height } = boundsOf(path);
  if (!(width > 0 && height > 0)) throw new Error(`${quote(path)} is not an SVG path with an area`);
  const scale = PATH_SIDE / Math.max(width, height);
  const [across, down] = [width, height].map((side) => Math.round(side * scale) + 2);
  const context = new OffscreenCanvas(across, down).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  context.setTransform(scale, 0, 0, scale, 1 - x * scale, 1 - y * scale);
  context.fillStyle = '#fff';
  context.fill(new Path2D(path));
  return { width: across, height: down, data: context.getImageData(0, 0, across, down).data };
}

async function paint(shape: ConfettiShape): Promise<Piece> {
  const path = (shape as { path?: unknown } | undefined)?.path;
  const isOutline = path !== undefined;
  const pixels = isOutline ? fillPath(String(path)) : await pixelsOf(shape as TextureSource);
  const { width, height, data } = pixels;
  // A word is as high as an emoji, however long it is.
  const unit = (shape as { text?: unknown }).text ? height : Math.max(width, height);
  return {
    pixels,
    isWhite: data.every((byte, i) => i % 4 === 3 || byte > 240 || data[i | 3] < 32),
    params: {
      extent: [width / unit, height / unit],
      flutter: isOutline ? 1 : STEADY,
      side: isOutline ? OUTLINE_SIZE : PICTURE_SIZE,
    },
  };
}

function spelledOut(shape: ConfettiShape): ConfettiShape {
  if (typeof shape !== 'string' || /^\s*<(svg|\?xml|!)/.test(shape)) return shape;
  const path = PATHS.get(shape);
  if (path) return { path };
  // A misspelt name must not rain down as a word.
  if (/^[a-z]{2,}$/.test(shape))
    throw new Error(`${unknownName('shape', shape, ['square', ...PATHS.keys()])} (a word is { text: "…" })`);
  return { text: shape };
}

/** The latest, since a page may fire a shot in every frame. An image may have changed, so it is read each time. */
const painted = new Map<string, Promise<Piece>>();

function pieceOf(shape: ConfettiShape): Promise<Piece> {
  const isData = typeof shape === 'string' || (shape?.constructor === Object && !('data' in shape));
  if (!isData) return paint(shape);
  const key = JSON.stringify(shape);
  const piece = painted.get(key) ?? paint(shape);
  painted.delete(key);
  painted.set(key, piece);
  piece.catch(() => painted.delete(key));
  if (painted.size > 2 * MAX_SHAPES) painted.delete([...painted.keys()][0]);
  return piece;
}

/** Draws the shapes, and gives the function that loads each of them in each colour. */
export async function readShapes(
  shapes: readonly ConfettiShape[],
  size: number | undefined,
  colors: readonly string[],
): Promise<(world: World, paper: Effect) => Promise<Kind[]>> {
  if (!Array.isArray(shapes) || !shapes.length || shapes.length > MAX_SHAPES)
    throw new RangeError(`confetti: shapes must be a list of 1 to ${MAX_SHAPES}, such as ["star", "🎉"]`);
  const pieces = await Promise.all(
    Array.from(shapes, async (shape: ConfettiShape, i) => {
      try {
        return shape === 'square' ? undefined : await pieceOf(spelledOut(shape));
      } catch (cause) {
        throw new RangeError(`confetti: shapes[${i}]: ${(cause as Error).message}`, { cause });
      }
    }),
  );
  return async (world, paper) => {
    const pictures = pieces.map((piece) => piece?.pixels);
    const effects = await effectsOf(world, pictures, paper);
    // Neighbours differ in shape and in colour, so that a shot of few pieces is mixed too.
    return colors.flatMap((_, turn) =>
      pieces.map((piece, i): Kind => {
        const tint = piece && !piece.isWhite ? '#ffffff' : colors[(turn + i) % colors.length];
        return [effects[i], { ...piece?.params, ...(size !== undefined && { side: size }), tint }];
      }),
    );
  };
}
