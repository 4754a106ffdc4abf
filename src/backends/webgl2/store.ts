import type { Store } from '../gpu/device.js';
import type { StoreShape } from '../../codegen/shaders/dialect.js';
import { ROW_LENGTH } from '../../codegen/glsl.js';
import { StateGuard } from './host-state.js';

/** An integer texture is complete only with these filters. */
export function useNearest(gl: WebGL2RenderingContext, target: number): void {
  gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
  gl.texParameteri(target, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
}

/** Throws if the bound texture got no storage. `getError` would tell too, but would take the host's errors. */
export function checkStorage(gl: WebGL2RenderingContext, target: number, what: string): void {
  if (gl.getTexParameter(target, gl.TEXTURE_IMMUTABLE_FORMAT) === false)
    throw new Error(`the webgl2 device is out of memory for ${what}`);
}

/**
 * Records in RGBA32UI array textures, floats as their bits. That needs no extension and, unlike transform
 * feedback, lets a child read its parent. A pass cannot write what it reads, so the moving layers exist twice.
 */
export class GlStore implements Store {
  readonly width: number;
  readonly height: number;
  readonly fixed: WebGLTexture | null;
  private readonly moving: (WebGLTexture | null)[];
  /** Which copy of the moving layers is the present one. */
  side = 0;
  private readonly framebuffers = new Map<number, WebGLFramebuffer>();

  constructor(
    readonly gl: WebGL2RenderingContext,
    readonly slots: number,
    readonly shape: StoreShape,
  ) {
    this.width = Math.min(slots, ROW_LENGTH);
    this.height = Math.ceil(slots / ROW_LENGTH);
    const { layers, movingLayers } = shape;
    [this.fixed, ...this.moving] = StateGuard.during(gl, (guard) =>
      [layers - movingLayers, movingLayers, movingLayers].map((depth) => {
        if (depth === 0) return null;
        const texture = gl.createTexture();
        guard.bindTexture('recordFixed', texture);
        gl.texStorage3D(gl.TEXTURE_2D_ARRAY, 1, gl.RGBA32UI, this.width, this.height, depth);
        checkStorage(gl, gl.TEXTURE_2D_ARRAY, `${slots} particles`);
        useNearest(gl, gl.TEXTURE_2D_ARRAY);
        return texture;
      }),
    );
  }

  get present(): WebGLTexture | null {
    return this.moving[this.side];
  }

  /** The texture that holds a layer, and its number there. */
  locate(layer: number, side = this.side): [WebGLTexture | null, number] {
    const { movingLayers } = this.shape;
    return layer < movingLayers ? [this.moving[side], layer] : [this.fixed, layer - movingLayers];
  }

  /** Binds a framebuffer whose targets are `count` layers from `first` on. */
  bindLayers(guard: StateGuard, target: number, first: number, count: number, side = this.side): void {
    const { gl } = this;
    const key = ((first * 8 + count) * 2 + side) * 2 + +(target === gl.DRAW_FRAMEBUFFER);
    const known = this.framebuffers.get(key);
    const framebuffer = known ?? gl.createFramebuffer();
    guard.bindFramebuffer(target, framebuffer);
    if (known) return;
    this.framebuffers.set(key, framebuffer);
    const attachments: number[] = [];
    for (let i = 0; i < count; i++) {
      const [texture, layer] = this.locate(first + i, side);
      gl.framebufferTextureLayer(target, (attachments[i] = gl.COLOR_ATTACHMENT0 + i), texture, 0, layer);
    }
    if (target === gl.DRAW_FRAMEBUFFER) gl.drawBuffers(attachments);
  }

  dispose(): void {
    for (const framebuffer of this.framebuffers.values()) this.gl.deleteFramebuffer(framebuffer);
    for (const texture of [this.fixed, ...this.moving]) this.gl.deleteTexture(texture);
  }
}
