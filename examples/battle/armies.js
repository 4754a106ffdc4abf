// The rules of the battle, for any engine: two armies of tanks along a front that runs in x. y is up.
import { campfire, explosion, fireworks, sparks } from 'iskra/presets';
import { dust, shell } from './effects.js';

export const MOST_TANKS = 2000;
/** Of the front, for each tank. */
export const SPACING = 0.7;

const ROLES = [
  'fights',
  'burns',
  'fights',
  'burns',
  'fights',
  'mends',
  'burns',
  'fights',
  'burns',
  'fights',
  'signals',
];
const TRACERS = [
  [1, 0.4, 0.1],
  [0.15, 0.6, 1],
];
const FLIGHT = 1.3;

const between = (low, high) => low + (high - low) * Math.random();

/** `toHost` turns x, y and z into a position in the world's coordinates. */
export async function createArmies(world, toHost) {
  const [fire, welding, flares, blast, cloud, shot] = await Promise.all(
    [campfire, sparks, fireworks, explosion, dust, shell].map((effect) => world.load(effect)),
  );
  const effects = { fights: cloud, burns: fire, mends: welding, signals: flares };
  const scales = { fights: 1, burns: 1.4, mends: 0.7, signals: 0.8 };
  const tanks = [];
  const shells = new Set();

  /** Each tank has one effect, which plays for as long as the tank is there. */
  function enlist(i) {
    const role = ROLES[i % ROLES.length];
    const side = i % 2;
    // The golden ratio spreads neighbours apart.
    const post = (side ? 1 : -1) * (4 + 12 * ((i * 0.618) % 1));
    const [x, z] = [i * SPACING, post];
    const heading = side * Math.PI + (role === 'fights' ? between(-0.3, 0.3) : between(-1.5, 1.5));
    const position = toHost(x, role === 'burns' ? 0.6 : 0, z);
    const fx = world.spawn(effects[role], { position, scale: scales[role] });
    if (role === 'signals') fx.set('launches', 0.3);
    return { role, side, post, x, z, heading, fx, reloadedAt: world.time + between(0, 5) };
  }

  function fight(tank) {
    tank.z = tank.post + 1.5 * Math.sin(0.6 * world.time + tank.x);
    tank.fx.moveTo(toHost(tank.x, 0.2, tank.z));
    if (world.time < tank.reloadedAt) return;
    tank.reloadedAt = world.time + between(3, 9);
    const from = [tank.x, 1, tank.z - Math.sign(tank.post) * 1.6];
    const to = [tank.x + between(-12, 12), 0.5, -Math.sign(tank.post) * between(3, 15)];
    const fx = world.spawn(shot, { position: toHost(...from), params: { tint: TRACERS[tank.side] } });
    shells.add({ fx, from, to, firedAt: world.time });
  }

  function fly(flying) {
    const share = Math.min((world.time - flying.firedAt) / FLIGHT, 1);
    const [x, y, z] = flying.from.map((start, axis) => start + (flying.to[axis] - start) * share);
    const position = toHost(x, y + 18 * share * (1 - share), z);
    flying.fx.moveTo(position);
    if (share < 1) return;
    flying.fx.stop();
    shells.delete(flying);
    world.spawn(blast, { position, scale: between(0.6, 1.1) });
  }

  /** Tanks arrive a few in a frame, until there are `count`. */
  function update(count) {
    for (let added = 0; added < 40 && tanks.length < count; added++) tanks.push(enlist(tanks.length));
    while (tanks.length > count) tanks.pop().fx.dispose();
    for (const tank of tanks) if (tank.role === 'fights') fight(tank);
    for (const flying of shells) fly(flying);
    // One call reaches every fire.
    world.set('wind', 0.6 + 0.5 * Math.sin(0.4 * world.time));
  }

  return { tanks, update };
}
