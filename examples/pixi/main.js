// A PixiJS game. Each layer is one more container on its stage, with either renderer.
import { createLayer } from 'iskra/pixi';
import { Container } from 'pixi.js';
import { showCounts } from '../hud.js';
import { openApplication } from './application.js';
import { createGame } from './game.js';

const app = await openApplication();
const field = app.stage.addChild(new Container());
const backdrop = await createLayer(app.renderer);
const layer = await createLayer(app.renderer);
const game = await createGame(field, { backdrop, layer }, app.screen);

app.canvas.addEventListener('pointermove', ({ x, y }) => game.steer({ x, y }));
app.canvas.addEventListener('pointerleave', () => game.steer(undefined));
app.ticker.add(({ deltaMS }) => {
  game.update(deltaMS / 1000);
  for (const { world } of [backdrop, layer]) world.update(deltaMS / 1000);
  showCounts({ score: game.score, particles: layer.world.stats.particles });
});
app.start();
