import { needsDepth } from '../../../plan/opaque.js';
import type * as IdleContexts from './idle-contexts.js';
import { TAKEN, Unavailable, type Painter } from './painter.js';

const CONTEXT: WebGLContextAttributes = {
  // The shaders antialias by themselves.
  antialias: false,
  // A paused player's picture can then be read at any time, as on the other back ends.
  preserveDrawingBuffer: true,
};

/** Fetched when the first context falls idle. If that fails, the browser is left to collect them. */
let idleContexts: Promise<typeof IdleContexts | undefined> | undefined;

export async function openWebgl2(canvas: HTMLCanvasElement, discarded?: AbortSignal): Promise<Painter> {
  await (await idleContexts)?.makeRoomFor(canvas);
  discarded?.throwIfAborted();
  const gl = canvas.getContext('webgl2', CONTEXT);
  if (!gl) throw new Unavailable(`this browser gives no WebGL2 context, or ${TAKEN}`);
  if (gl.isContextLost()) throw new Unavailable("the canvas's context is lost");
  discarded?.addEventListener('abort', () => gl.getExtension('WEBGL_lose_context')?.loseContext());
  const { webgl2 } = await import('../../../entries/webgl2.js');
  discarded?.throwIfAborted();
  const backend = webgl2(gl, { preserveState: false });

  let isRestoring = false;
  // Added only now, so that it runs after the back end's own listener has begun to rebuild.
  const lost = (): void => {
    isRestoring = true;
    canvas.addEventListener('webglcontextrestored', restored, { once: true });
  };
  const restored = (): void =>
    void backend.restored.then(
      () => {
        isRestoring = gl.isContextLost();
        painter.listener?.restored();
      },
      (error) => gl.isContextLost() || painter.listener?.failed(error),
    );
  canvas.addEventListener('webglcontextlost', lost);

  const clear = (red: number, green: number, blue: number, alpha: number): void => {
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.clearColor(red * alpha, green * alpha, blue * alpha, alpha);
    gl.clear(gl.COLOR_BUFFER_BIT);
  };

  const painter: Painter = {
    name: 'webgl2',
    backend,
    get isLost() {
      return isRestoring || gl.isContextLost();
    },
    paint(world, { view, projection }, { pixelRatio }, background) {
      clear(...background);
      const [opaque, depthTest] = [background[3] === 1, needsDepth(world)];
      if (depthTest) gl.clear(gl.DEPTH_BUFFER_BIT);
      backend.draw(world, { view, projection, pixelRatio, opaque, depthTest, preserveState: false });
    },
    dispose() {
      canvas.removeEventListener('webglcontextlost', lost);
      canvas.removeEventListener('webglcontextrestored', restored);
      backend.dispose();
      clear(0, 0, 0, 0);
      idleContexts ??= import('./idle-contexts.js').catch(() => undefined);
      void idleContexts.then((contexts) => contexts?.noteIdle(gl));
    },
  };
  return painter;
}
