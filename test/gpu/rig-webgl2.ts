import type { World } from 'iskra';
import type { Pixels } from 'iskra/raster';
import { webgl2 } from 'iskra/webgl2';
import { type Rig, type Shot, shotOf } from './shot.js';

/** Reads the bound framebuffer, rows from the top. */
export function readFramebuffer(gl: WebGL2RenderingContext, width: number, height: number): Pixels {
  const [upsideDown, data] = [new Uint8Array(width * height * 4), new Uint8Array(width * height * 4)];
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, upsideDown);
  for (let y = 0; y < height; y++) {
    data.set(upsideDown.subarray(y * width * 4, (y + 1) * width * 4), (height - 1 - y) * width * 4);
  }
  return { width, height, data };
}

export function webgl2Rig(gl: WebGL2RenderingContext): Rig {
  const backend = webgl2(gl);

  function attach(attachment: number, format: number, { width, height }: Shot) {
    const renderbuffer = gl.createRenderbuffer();
    gl.bindRenderbuffer(gl.RENDERBUFFER, renderbuffer);
    gl.renderbufferStorage(gl.RENDERBUFFER, format, width, height);
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, renderbuffer);
    return renderbuffer;
  }

  function render<Result>(world: World, shot: Shot, read: (shot: Shot) => Result): Result {
    const { width, height, camera, background, wallDepth, ...options } = shot;
    const framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    const renderbuffers = [
      attach(gl.COLOR_ATTACHMENT0, shot.linear ? gl.SRGB8_ALPHA8 : gl.RGBA8, shot),
      attach(gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT24, shot),
    ];
    gl.viewport(0, 0, width, height);
    gl.clearBufferfv(gl.COLOR, 0, background);
    gl.clearBufferfv(gl.DEPTH, 0, [wallDepth]);
    backend.draw(world, { ...camera, ...options });
    const result = read(shot);
    gl.deleteFramebuffer(framebuffer);
    for (const renderbuffer of renderbuffers) gl.deleteRenderbuffer(renderbuffer);
    return result;
  }

  return {
    backend,
    draw: (world, shot) => render(world, shotOf(shot), () => {}),
    picture: async (world, shot) =>
      render(world, shotOf(shot), ({ width, height }) => readFramebuffer(gl, width, height)),
  };
}
