import { it } from 'vitest';
import { expectNear, turn, Z } from './numbers.js';
import {
  advance,
  burst,
  effectOf,
  onlyParticleOf,
  particlesOf,
  pluck,
  type SpawnOptions,
  type Stage,
} from './stage.js';

export function yDown(stage: Stage) {
  const play = (emitter: object, options?: SpawnOptions) =>
    stage.play(effectOf(emitter), options, { yDown: true });

  it.each(['world', 'local'])("keeps a %s effect's up at the top of the screen", async (space) => {
    const { world, fx } = await play(
      {
        space,
        spawn: burst(1),
        lifetime: 2,
        position: [0, 1, 0],
        velocity: [1, 3, 2],
        forces: [{ type: 'gravity', value: [0, -2, 0] }],
        size: 'position.y',
        rotation: 30,
      },
      { position: [10, 100, 0] },
    );
    advance(world, 1);
    expectNear(await onlyParticleOf(fx), {
      position: [11, 97, 2],
      velocity: [1, -1, 2],
      size: 3,
      rotation: -30,
    });
  });

  it("takes moves in the host's coordinates", async () => {
    const { world, fx } = await play({ spawn: { rate: 2 }, lifetime: 5 });
    fx.teleport([0, 4, 0]);
    fx.moveTo([0, 8, 0]);
    world.update(1);
    expectNear(pluck(await particlesOf(fx), 'position'), [
      [0, 4, 0],
      [0, 6, 0],
    ]);
  });

  it("takes rotations in the host's coordinates", async () => {
    const { fx } = await play({ position: [1, 0, 0], speed: 2 }, { rotation: turn(Z, 90) });
    fx.emit(1);
    fx.rotateTo(turn([1, 0, 0], 90));
    fx.emit(1);
    fx.emit(1, { rotation: turn([0, 1, 0], 90) });
    // Unturned, the particle is at (1, 0, 0) for the host and moves by (0, -2, 0).
    expectNear(await particlesOf(fx), [
      { position: [0, 1, 0], velocity: [2, 0, 0] },
      { position: [1, 0, 0], velocity: [0, 0, -2] },
      { position: [0, 0, -1], velocity: [0, -2, 0] },
    ]);
  });

  it("takes an emit's position and velocity in the host's coordinates", async () => {
    const { world, fx } = await play({ speed: 2 });
    fx.emit(1, { position: [1, 20, 0], velocity: [0, 6, 0] });
    world.update(0.5);
    expectNear(await onlyParticleOf(fx), { position: [1, 22, 0], velocity: [0, 4, 0] });
  });
}
