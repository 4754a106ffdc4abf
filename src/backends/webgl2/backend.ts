import { needsDepth } from '../../plan/opaque.js';
import { PICTURES } from '../../codegen/glsl.js';
import type { World } from '../../runtime/world.js';
import { GpuBackend } from '../gpu/backend.js';
import { backdropOf, type Drawing } from '../gpu/device.js';
import type { DrawOptions } from '../gpu/scene-block.js';
import type { SceneCopies } from '../gpu/scene-copies.js';
import type { WorldSubset } from '../gpu/subset.js';
import type { GlChannel } from './channel.js';
import { GlDevice, type GlDrawProgram, type GlTexture } from './device.js';
import { StateGuard } from './host-state.js';

export interface WebGL2DrawOptions extends DrawOptions, SceneCopies<WebGLTexture> {
  /**
   * Puts the blend function and the depth mask back as they were. Asking for them waits for the GPU process,
   * so a host that sets its own before each draw saves time with `false`. Default: as the back end was made.
   */
  readonly preserveState?: boolean;
  /** Nearer is greater in the depth buffer. Default: false. */
  readonly reversedDepth?: boolean;
}

/** Simulates and draws on a WebGL2 context, which it shares with its host. */
export class WebGL2Backend extends GpuBackend<GlDevice> {
  /** @internal */
  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly preservesState = true,
    /**
     * GLSL that defines `vec3 grade(vec3, float)`, from a fragment's straight colour, the fog's share in it, and
     * `scene.grading`, and `void finish(vec4)`, which writes the result.
     */
    grade?: string,
  ) {
    super(new GlDevice(gl, preservesState, grade));
  }

  /** Draws a world into the bound framebuffer and viewport. It clears nothing, and its output is premultiplied. */
  draw(world: World | WorldSubset, options: WebGL2DrawOptions): void {
    const { gl } = this;
    if (this.device.isLost) return;
    const { 2: width, 3: height } = gl.getParameter(gl.VIEWPORT) as Int32Array;
    const drawings = width && height ? this.compose(world, options, width, height) : [];
    if (drawings.length === 0) return;
    const {
      depthTest = true,
      depthWrite = false,
      preserveState = this.preservesState,
      reversedDepth,
    } = options;
    StateGuard.during(gl, (guard) => {
      const { vertexArray, sceneBuffer } = this.device.shared;
      guard.takeOverDrawing(vertexArray);
      guard.bindSceneBuffer(sceneBuffer);
      gl.bufferData(gl.UNIFORM_BUFFER, this.scene.floats, gl.DYNAMIC_DRAW);
      guard.switch(gl.BLEND, !options.unblended);
      guard.switch(gl.DEPTH_TEST, depthTest || depthWrite || needsDepth(world));
      if (preserveState) keepBlendAndDepth(guard);
      gl.depthFunc(depthTest ? (reversedDepth ? gl.GEQUAL : gl.LEQUAL) : gl.ALWAYS);
      const drawOne = (drawing: Drawing): void => this.drawOne(guard, drawing, options);
      const backdrop = backdropOf<GlDrawProgram>(drawings, options);
      if (backdrop) backdrop.drawAll(drawings, drawOne);
      else drawings.forEach(drawOne);
      gl.blendEquation(gl.FUNC_ADD);
      // Left off, it would keep the host from clearing its depth buffer.
      gl.depthMask(true);
    });
  }

  /** @internal */
  protected override onUse(isInUse: boolean): void {
    const listen = isInUse ? 'addEventListener' : 'removeEventListener';
    this.gl.canvas[listen]('webglcontextlost', this.onLost);
    this.gl.canvas[listen]('webglcontextrestored', this.onRestored);
    if (isInUse && this.device.wasLost) this.device = this.device.renewed();
  }

  private readonly onLost = (event: Event): void => {
    this.device.wasLost = true;
    // Without this the browser never gives the context back.
    event.preventDefault();
  };

  private readonly onRestored = (): void => void (this.restored = this.rebuild(this.device.renewed()));

  private drawOne(
    guard: StateGuard,
    { program, textures, channel, list, store }: Drawing,
    options: WebGL2DrawOptions,
  ): void {
    const { gl } = this;
    const { program: linked, factors, source, mesh, copies: sceneCopies } = program as GlDrawProgram;
    gl.depthMask(options.depthWrite || source.blend === 'opaque');
    gl.bindVertexArray((mesh ?? this.device.shared).vertexArray);
    gl.blendEquation(source.blend === 'subtract' ? gl.FUNC_REVERSE_SUBTRACT : gl.FUNC_ADD);
    gl.blendFuncSeparate(factors[0], factors[1], gl.ONE, factors[2]);
    guard.bindTexture('tableData', (channel as GlChannel).texture);
    for (let i = 0; i < textures.length; i++)
      guard.bindTexture(PICTURES[i], (textures[i] as GlTexture).texture);
    this.device.bindStore(guard, 'record', store);
    const { copies, indices } = source.instance;
    const count = list.items * source.quadsPerItem;
    const type = mesh ? gl.UNSIGNED_INT : gl.UNSIGNED_SHORT;
    for (let pass = 0; sceneCopies ? sceneCopies.begin(guard, options, pass) : !pass; pass++) {
      linked.use(list.address, list.entries, list.items, pass);
      gl.drawElementsInstanced(
        gl.TRIANGLES,
        Math.min(count, copies) * indices,
        type,
        0,
        Math.ceil(count / copies),
      );
    }
  }
}

function keepBlendAndDepth(guard: StateGuard): void {
  const { gl } = guard;
  const sourceAlpha = gl.getParameter(gl.BLEND_SRC_ALPHA) as number;
  const target = gl.getParameter(gl.BLEND_DST_RGB) as number;
  const targetAlpha = gl.getParameter(gl.BLEND_DST_ALPHA) as number;
  const alphaEquation = gl.getParameter(gl.BLEND_EQUATION_ALPHA) as number;
  guard.keep<number>(gl.BLEND_SRC_RGB, (_, source) =>
    gl.blendFuncSeparate(source, target, sourceAlpha, targetAlpha),
  );
  guard.keep<number>(gl.BLEND_EQUATION_RGB, (_, equation) =>
    gl.blendEquationSeparate(equation, alphaEquation),
  );
  guard.keep<boolean>(gl.DEPTH_WRITEMASK, (_, mask) => gl.depthMask(mask));
  guard.keep<number>(gl.DEPTH_FUNC, (_, test) => gl.depthFunc(test));
}
