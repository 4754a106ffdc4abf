// The ways in which a GPU's picture may rightly differ from the rasteriser's by more than rounding to bytes.
import { rasterize, type Camera, type SpriteBatch } from 'iskra/raster';

type Shot = { width: number; height: number; camera: Camera };

/**
 * The rasteriser weights a billboard's pixel by the exact area that is covered. A GPU runs the program's `cover`, a
 * ramp over one pixel. Along a diagonal edge they differ by up to 4.3%, and in a line one pixel wide by twice that.
 * This has the rasteriser run the `cover` too.
 */
export const withEdgeRamps = (batches: readonly SpriteBatch[], shot: Shot) =>
  rasterize(
    batches.map(({ drawing, ...batch }) => ({
      ...batch,
      drawing: drawing && { ...drawing, programs: { ...drawing.programs, isParallelogram: false } },
    })),
    shot,
  );

/** In pixels: a few units in the last place of a position that a GPU has simulated. */
const HAIR = 0.001;

/**
 * No shading language fixes the last bits of a float. They decide where a step in a material lies just on a pixel's
 * centre, and where a mesh's corner lies just between two points of the subpixel grid. This moves the picture by a
 * hair each way, through an orthographic camera.
 */
export function withTiesBroken(batches: readonly SpriteBatch[], shot: Shot) {
  return [-HAIR, HAIR].flatMap((x) =>
    [-HAIR, HAIR].map((y) => {
      const projection = Array.from(shot.camera.projection);
      projection[12] += (2 * x) / shot.width;
      projection[13] += (2 * y) / shot.height;
      return rasterize(batches, { ...shot, camera: { ...shot.camera, projection } });
    }),
  );
}

/**
 * Under a flat camera, a GPU's 24 bits of depth span 2,048 heights of the view, and the rasteriser's floats are finer.
 * What lies less than one step behind a mesh may tie with it, and is then drawn. This brings what is blended a step nearer.
 */
export function withDepthsTied(batches: readonly SpriteBatch[], shot: Shot) {
  const height = 2 / shot.camera.projection[5];
  const step = (2048 * height) / 2 ** 24;
  return rasterize(
    batches.map((batch) =>
      batch.blend === 'opaque' ? batch : { ...batch, z: batch.z.map((z) => z + step) },
    ),
    shot,
  );
}
