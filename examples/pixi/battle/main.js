// A battle in PixiJS: a thousand effects in one layer, which culls those that are off the screen.
import { createLayer } from 'iskra/pixi';
import { Container, UPDATE_PRIORITY } from 'pixi.js';
import { createArmies } from '../../battle/armies.js';
import { createFlight } from '../../battle/flight.js';
import { createPanel } from '../../battle/panel.js';
import { openApplication } from '../application.js';
import { buildField, toScreen } from './field.js';

/** The units that the window is high. */
const HEIGHT = 32;

const app = await openApplication();
// Moving and scaling this container is the camera.
const view = app.stage.addChild(new Container({ isRenderGroup: true }));
const field = buildField(view, app.renderer);
const layer = view.addChild(await createLayer(app.renderer));
const { world } = layer;

const armies = await createArmies(world, toScreen);
const flight = createFlight();
const { settings, show } = createPanel(flight.cut);

let began;
app.ticker.add(({ deltaMS }) => {
  began = performance.now();
  const dt = deltaMS / 1000;
  world.quality = settings.quality;
  layer.autoCull = settings.culls;
  armies.update(settings.count);
  world.update(dt);

  view.pivot.x = flight.advance(dt, settings.count);
  view.position.set(app.screen.width / 2, 0.64 * app.screen.height);
  view.scale.set(app.screen.height / HEIGHT);
  field.place(armies.tanks, view.pivot.x);
});
// After Pixi has drawn.
app.ticker.add(() => show(world.stats, performance.now() - began), undefined, UPDATE_PRIORITY.UTILITY);
app.start();
