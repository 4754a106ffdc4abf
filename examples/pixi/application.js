import { Application, RendererType } from 'pixi.js';
import { showApi, wantsWebgpu } from '../hud.js';

/** An application that fills the window, on the API that the address asks for. It has not started. */
export async function openApplication() {
  const app = new Application();
  await app.init({
    preference: wantsWebgpu ? 'webgpu' : 'webgl',
    autoStart: false,
    resizeTo: window,
    background: '#080a18',
    antialias: true,
    autoDensity: true,
    resolution: Math.min(devicePixelRatio, 2),
  });
  document.querySelector('#stage').append(app.canvas);
  showApi(app.renderer.type === RendererType.WEBGPU);
  return app;
}
