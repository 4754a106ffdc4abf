// A PixiJS game. Each layer is one more container on its stage, with either renderer.
import { createLayer } from 'iskra/pixi';
import { Application, Container, RendererType } from 'pixi.js';
import { showApi, showCounts, wantsWebgpu } from '../hud.js';
import { createGame } from './game.js';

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

const field = app.stage.addChild(new Container());
const backdrop = await createLayer(app.renderer);
const layer = await createLayer(app.renderer);
const game = await createGame(field, { backdrop, layer }, app.screen);

app.canvas.addEventListener('pointermove', ({ x, y }) => game.steer({ x, y }));
app.canvas.addEventListener('pointerleave', () => game.steer(undefined));
app.ticker.add(({ deltaMS }) => {
  game.update(deltaMS / 1000);
  for (const { world } of [backdrop, layer]) world.update(deltaMS / 1000);
  showCounts({ score: game.score, particles: layer.world.count });
});
app.start();
