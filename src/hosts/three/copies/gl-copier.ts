import type { Camera, Object3D, Scene } from 'three';
import { READS_COLOR, READS_DEPTH } from '../../../backends/gpu/scene-reads.js';
import { StateGuard } from '../../../backends/webgl2/host-state.js';
import { glOf, isXrTarget } from '../internals.js';
import type { Renderer } from '../renderer.js';
import { Copier, within } from './copier.js';
import { DepthRedrawer } from './depth-redrawer.js';
import { formatsOf, type Formats } from './gl-formats.js';
import { sizeOf, targetOf } from './internals.js';

interface Source extends Formats {
  /** three may give a framebuffer another one. */
  readonly depthTexture: unknown;
  /** `READS_DEPTH` and `READS_COLOR`, once a copy has shown the first of those formats to be right. */
  proven: number;
  /** Firefox takes a canvas with no stencil for 16 bits of depth and gives it 24, so no texture matches both. */
  refusesDepth?: boolean;
}

/** Copies by a blit, which also resolves what is multisampled. */
export class GlCopier extends Copier<WebGLTexture> {
  private readonly gl: WebGL2RenderingContext;
  /** By framebuffer, or by the context for its canvas. three makes a new one when a target is resized. */
  private readonly sources = new WeakMap<object, Source>();
  private readonly framebuffers = new Map<WebGLTexture, WebGLFramebuffer>();
  private readonly redrawer: DepthRedrawer;

  constructor(private readonly host: Renderer) {
    super(host);
    this.gl = 'backend' in host ? glOf(host) : (host.getContext() as WebGL2RenderingContext);
    this.redrawer = new DepthRedrawer(host, this.gl);
  }

  override noteTurn(layer?: Object3D, turn?: unknown, scene?: Scene): void {
    this.redrawer.noteTurn(layer, turn, scene);
  }

  protected copy(depth: boolean, color: boolean, camera: Camera): void {
    const { gl } = this;
    if (gl.isContextLost()) return;
    const framebuffer = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING) as WebGLFramebuffer | null;
    const source = this.sourceOf(framebuffer);
    StateGuard.during(gl, (guard) => {
      guard.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer as WebGLFramebuffer);
      // Distortion reads beyond the scissor.
      guard.switch(gl.SCISSOR_TEST, false);
      if (depth) this.copyOne(READS_DEPTH, source, framebuffer);
      // three leaves another attachment chosen when it has read or resolved one, and chooses again before the next.
      if (color && framebuffer) gl.readBuffer(gl.COLOR_ATTACHMENT0);
      if (color) this.copyOne(READS_COLOR, source, framebuffer);
      if (depth && source.refusesDepth) this.redrawDepth(camera);
      gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffer);
    });
  }

  protected create(kind: number, format: number, width: number, height: number): WebGLTexture {
    const { gl } = this;
    const texture = gl.createTexture();
    const framebuffer = gl.createFramebuffer();
    this.framebuffers.set(texture, framebuffer);
    gl.canvas.addEventListener('webglcontextlost', this.onLost);
    this.withBound(texture, () => {
      gl.texStorage2D(gl.TEXTURE_2D, 1, format, width, height);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
      gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    });
    const hasStencil = format === gl.DEPTH24_STENCIL8 || format === gl.DEPTH32F_STENCIL8;
    const depthAttachment = hasStencil ? gl.DEPTH_STENCIL_ATTACHMENT : gl.DEPTH_ATTACHMENT;
    const attachment = kind === READS_COLOR ? gl.COLOR_ATTACHMENT0 : depthAttachment;
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffer);
    gl.framebufferTexture2D(gl.DRAW_FRAMEBUFFER, attachment, gl.TEXTURE_2D, texture, 0);
    return texture;
  }

  protected destroy(texture: WebGLTexture): void {
    this.gl.deleteFramebuffer(this.framebuffers.get(texture) ?? null);
    this.gl.deleteTexture(texture);
    this.framebuffers.delete(texture);
    if (this.framebuffers.size === 0) this.gl.canvas.removeEventListener('webglcontextlost', this.onLost);
  }

  private readonly onLost = (): void => this.freeAll();

  private sourceOf(framebuffer: WebGLFramebuffer | null): Source {
    const { gl, sources } = this;
    const target = targetOf(this.host);
    const depthTexture = target?.depthTexture;
    let source = sources.get(framebuffer ?? gl);
    if (!source || source.depthTexture !== depthTexture) {
      source = { ...formatsOf(gl, framebuffer, isXrTarget(target)), depthTexture, proven: 0 };
      sources.set(framebuffer ?? gl, source);
    }
    return source;
  }

  /** Only the first copy from a framebuffer asks for errors, which waits for the GPU process. */
  private copyOne(kind: number, source: Source, framebuffer: WebGLFramebuffer | null): void {
    const { gl } = this;
    const formats = kind === READS_DEPTH ? source.depth : source.color;
    const isProven = source.proven & kind;
    const { width, height } = sizeOf(this.host, gl);
    while (formats.length && width && height) {
      while (!isProven && gl.getError());
      const texture = this.textureFor(kind, formats[0], width, height);
      this.copyViewport(kind, framebuffer, texture, width, height);
      if (isProven || !gl.getError()) {
        source.proven |= kind;
        return this.noteCopy(texture);
      }
      if (gl.isContextLost()) return;
      formats.shift();
      if (formats.length) continue;
      if (kind === READS_DEPTH) source.refusesDepth = true;
      else this.warn("WebGL refuses to copy this target's colour");
    }
  }

  private redrawDepth(camera: Camera): void {
    const { gl } = this;
    const { width, height } = sizeOf(this.host, gl);
    if (!width || !height) return;
    const texture = this.textureFor(READS_DEPTH, gl.DEPTH_COMPONENT24, width, height);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, this.framebuffers.get(texture) ?? null);
    if (this.redrawer.draw(camera)) this.noteCopy(texture);
  }

  private copyViewport(
    kind: number,
    framebuffer: WebGLFramebuffer | null,
    texture: WebGLTexture,
    width: number,
    height: number,
  ): void {
    const { gl } = this;
    const viewport = gl.getParameter(gl.VIEWPORT) as Int32Array;
    const left = within(viewport[0], width);
    const bottom = within(viewport[1], height);
    const right = within(viewport[0] + viewport[2], width);
    const top = within(viewport[1] + viewport[3], height);
    // A canvas may have an alpha channel that it does not show, which a blit would have to match.
    if (kind === READS_COLOR && !framebuffer)
      return this.withBound(texture, () =>
        gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, left, bottom, left, bottom, right - left, top - bottom),
      );
    const mask = kind === READS_DEPTH ? gl.DEPTH_BUFFER_BIT : gl.COLOR_BUFFER_BIT;
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, this.framebuffers.get(texture) ?? null);
    gl.blitFramebuffer(left, bottom, right, top, left, bottom, right, top, mask, gl.NEAREST);
  }

  private withBound(texture: WebGLTexture, work: () => void): void {
    const { gl } = this;
    const old = gl.getParameter(gl.TEXTURE_BINDING_2D) as WebGLTexture | null;
    gl.bindTexture(gl.TEXTURE_2D, texture);
    work();
    gl.bindTexture(gl.TEXTURE_2D, old);
  }
}
