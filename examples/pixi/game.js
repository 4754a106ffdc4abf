// The rules, and every call that spawns or moves an effect. A unit is a pixel, and y runs down.
import { explosion, rocketExhaust } from 'iskra/presets';
import { Container } from 'pixi.js';
import { between, createBolt, createPlanet, createRock, createShip } from './art.js';
import { stars } from './stars.js';

const BOLT_SPEED = 700;
const NOZZLE = 28;

export async function createGame(field, { backdrop, layer }, screen) {
  const { world } = layer;
  const [exhaust, blast] = await Promise.all([rocketExhaust, explosion].map((effect) => world.load(effect)));
  const [planet, rocks, bolts, ship] = [createPlanet(), new Container(), new Container(), createShip()];
  // The order of the children is the order of drawing: the planet hides stars, and the ship its own flame.
  field.addChild(backdrop, planet, layer, rocks, bolts, ship);
  planet.position.set(0.15 * screen.width, 0.7 * screen.height);
  ship.position.set(screen.width / 2, 0.7 * screen.height);

  backdrop.world.spawn(await backdrop.world.load(stars(window.screen)), { prewarm: 90 });
  // Presets are a few units high. `height` gives their size in pixels.
  const engine = world.spawn(exhaust, { position: [ship.x, ship.y + NOZZLE], height: 190, prewarm: 1 });

  let [score, shake, nextRock, nextBolt] = [0, 0, 0, 0];
  let pointer;

  function addRock(x, y) {
    const radius = between(22, 48);
    const rock = rocks.addChild(createRock(radius));
    Object.assign(rock, { x, y, radius, fall: between(60, 120), spin: between(-1, 1) });
  }

  function shatter(rock) {
    world.spawn(blast, { position: [rock.x, rock.y], height: 8 * rock.radius });
    rock.destroy();
    shake = 6;
  }

  function fly(dt) {
    const prey = rocks.children.find(({ y }) => y > 0.15 * screen.height && y < ship.y - 100);
    const goal = pointer ?? { x: prey?.x ?? ship.x, y: 0.7 * screen.height };
    const ease = 1 - Math.exp(-5 * dt);
    ship.x += (goal.x - ship.x) * ease;
    ship.y += (goal.y - ship.y) * ease;
    engine.moveTo([ship.x, ship.y + NOZZLE]);
    engine.set('throttle', 1 + Math.max(-0.5, (ship.y - goal.y) / 200));
    if (world.time < nextBolt || !(pointer || prey)) return;
    bolts.addChild(createBolt()).position.set(ship.x, ship.y - 40);
    nextBolt = world.time + 0.25;
  }

  function update(dt) {
    fly(dt);
    if (world.time >= nextRock) {
      addRock(between(0.1, 0.9) * screen.width, -50);
      nextRock = world.time + 0.6;
    }
    for (const bolt of [...bolts.children]) {
      const from = bolt.y;
      bolt.y -= BOLT_SPEED * dt;
      const hit = rocks.children.find(
        ({ x, y, radius }) => Math.abs(x - bolt.x) < radius && y + radius > bolt.y && y - radius < from,
      );
      if (hit) {
        shatter(hit);
        score++;
      }
      if (hit || bolt.y < 40) bolt.destroy();
    }
    for (const rock of [...rocks.children]) {
      rock.y += rock.fall * dt;
      rock.rotation += rock.spin * dt;
      if (Math.hypot(rock.x - ship.x, rock.y - ship.y) < rock.radius + 25) shatter(rock);
      else if (rock.y > screen.height + rock.radius) rock.destroy();
    }
    // The particles shake with the field, as any child would.
    shake *= Math.exp(-8 * dt);
    field.position.set(between(-shake, shake), between(-shake, shake));
  }

  for (const share of [0.5, 0.3, 0.7, 0.15, 0.85])
    addRock(share * screen.width, between(0.1, 0.3) * screen.height);
  return {
    update,
    steer: (to) => (pointer = to),
    get score() {
      return score;
    },
  };
}
