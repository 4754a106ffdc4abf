// The rules, and every call that spawns, attaches or stops an effect.
import { campfire, explosion, magicSwirl, portal } from 'iskra/presets';
import { Object3D, PointLight, Vector3 } from 'three';
import { fireball } from './fireball.js';
import { buildGlade, createSlime, FIRE, GATE, WIZARD } from './glade.js';

const FLIGHT = 0.8;
const BLAST_RADIUS = 1.7;
const WALK = 9;
const STAFF = WIZARD.clone().add(new Vector3(0.6, 2.1, 0.2));

/** Where a slime is at an age: it hops from the gate to the fire. */
function slimePosition({ age, side }, target = new Vector3()) {
  const share = Math.min(age / WALK, 1);
  target.lerpVectors(GATE, FIRE, share);
  target.z += side * Math.sin(Math.PI * share);
  return target.setY(0.5 * Math.abs(Math.sin(4 * age)));
}

export async function createGame(scene, layer) {
  const { world } = layer;
  const [fire, gate, aura, shot, blast] = await Promise.all(
    [campfire, portal, magicSwirl, fireball, explosion].map((effect) => world.load(effect)),
  );
  const { arch, firelight } = buildGlade(scene);
  const flash = new PointLight('#ffa050', 0);
  scene.add(flash);

  world.spawn(fire, { position: FIRE.toArray(), scale: 1.2, prewarm: 2 });
  world.spawn(aura, { position: WIZARD.clone().setY(0.4).toArray(), prewarm: 2 });
  layer.attach(world.spawn(gate, { prewarm: 2 }), arch);

  const [slimes, balls] = [new Set(), new Set()];
  let [score, nextSlime, nextThrow] = [0, 0, 0];

  function addSlime(age) {
    const slime = { body: createSlime(), age, side: 6 * Math.random() - 2 };
    scene.add(slime.body);
    slimes.add(slime);
  }

  function removeSlime(slime) {
    scene.remove(slime.body);
    slimes.delete(slime);
  }

  function throwAt(target, rest) {
    const body = new Object3D();
    body.position.copy(STAFF);
    scene.add(body);
    const tail = world.spawn(shot, { position: STAFF.toArray() });
    layer.attach(tail, body);
    balls.add({ body, tail, target, age: 0 });
    nextThrow = world.time + rest;
  }

  function land(ball) {
    // The flames in the air burn out, and then the world lets go of the instance.
    ball.tail.stop();
    scene.remove(ball.body);
    balls.delete(ball);
    world.spawn(blast, { position: ball.target.clone().setY(0.7).toArray(), scale: 0.6 });
    flash.position.copy(ball.target).setY(1.5);
    flash.intensity = 90;
    for (const slime of slimes) {
      if (slime.body.position.distanceTo(ball.target) > BLAST_RADIUS) continue;
      removeSlime(slime);
      score++;
    }
  }

  function update(dt) {
    if (world.time >= nextSlime) {
      addSlime(0);
      nextSlime = world.time + 1.3;
    }
    for (const slime of slimes) {
      slime.age += dt;
      const { y } = slimePosition(slime, slime.body.position);
      slime.body.scale.set(1.1 - 0.4 * y, 0.75 + 0.7 * y, 1.1 - 0.4 * y);
      if (slime.age > WALK) removeSlime(slime);
    }
    const [nearest] = slimes;
    if (nearest?.age > 3.5 && world.time >= nextThrow)
      throwAt(slimePosition({ ...nearest, age: nearest.age + FLIGHT }).setY(0), 1.2);
    for (const ball of balls) {
      ball.age += dt;
      const share = Math.min(ball.age / FLIGHT, 1);
      ball.body.position.lerpVectors(STAFF, ball.target, share).y += 8 * share * (1 - share);
      if (share === 1) land(ball);
    }
    flash.intensity *= Math.exp(-5 * dt);
    firelight.intensity = 40 + 5 * Math.sin(11 * world.time) + 3 * Math.sin(17 * world.time);
  }

  for (const age of [4, 2.7, 1.4]) addSlime(age);
  return {
    update,
    throwAt: (target) => throwAt(target, 4),
    get score() {
      return score;
    },
  };
}
