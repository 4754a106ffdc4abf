// A page may hold about 16 WebGL contexts, and a dropped canvas keeps its own until it is collected. So the contexts
// of disposed players are given up before they crowd out the page's own, and restored if their canvas plays again.

/** A few are left alone, since restoring one is slow. */
const MOST_IDLE = 4;

/** Oldest first. */
let idle: WeakRef<WebGL2RenderingContext>[] = [];
const restorers = new WeakMap<HTMLCanvasElement, () => Promise<unknown>>();

export function noteIdle(gl: WebGL2RenderingContext): void {
  idle.push(new WeakRef(gl));
}

function giveUp(gl: WebGL2RenderingContext): void {
  const canvas = gl.canvas as HTMLCanvasElement;
  const extension = gl.getExtension('WEBGL_lose_context');
  if (!extension) return;
  const next = (type: string): Promise<Event> =>
    new Promise((resolve) => canvas.addEventListener(type, resolve, { once: true }));
  // A context may be restored only after this event has been cancelled, and has ended.
  const lost = next('webglcontextlost').then((event) => {
    event.preventDefault();
    return new Promise((resolve) => setTimeout(resolve));
  });
  extension.loseContext();
  restorers.set(canvas, async () => {
    await lost;
    extension.restoreContext();
    return next('webglcontextrestored');
  });
}

/** Comes before `getContext`. A canvas in the page keeps its context, as a browser would show it as broken. */
export async function makeRoomFor(canvas: HTMLCanvasElement): Promise<void> {
  idle = idle.filter((reference) => {
    const gl = reference.deref();
    return gl && gl.canvas !== canvas && !gl.isContextLost();
  });
  const dropped = idle
    .flatMap((reference) => reference.deref() ?? [])
    .filter((gl) => !(gl.canvas as HTMLCanvasElement).isConnected);
  dropped.slice(0, -MOST_IDLE).forEach(giveUp);
  const restore = restorers.get(canvas);
  restorers.delete(canvas);
  await restore?.();
}
