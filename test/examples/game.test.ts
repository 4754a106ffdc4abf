import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { CellBuffer } from 'iskra/terminal';
import { expect, test } from 'vitest';
import { Game } from '../../examples/game/game.js';
import { Level } from '../../examples/game/level.js';
import { Light } from '../../examples/game/light.js';
import { paint } from '../../examples/game/paint.js';

const FRAME = 1 / 60;

function flameCells(game): [x: number, y: number][] {
  return game.world
    .cells()
    .flatMap(({ count, x, y }) => Array.from({ length: count }, (_, i) => [x[i], y[i]]));
}

/** Plays on, and checks in every frame that no fire is inside a wall. */
function play(game, seconds: number, eachFrame = () => {}): void {
  for (let frame = 0; frame < seconds / FRAME; frame++) {
    eachFrame();
    game.update(FRAME);
    expect(flameCells(game).filter(([x, y]) => game.level.isSolid(x, y))).toEqual([]);
  }
}

const corridor = (floor: string) =>
  Game.start(new Level([...Array(5).fill('.'.repeat(floor.length)), floor].join('\n')));

test('the player carries a flame, and stops at a wall', async () => {
  const game = await corridor('@...................#...');
  play(game, 4, () => game.player.walk(1));
  expect(Math.floor(game.player.x)).toBe(19);
  expect(flameCells(game)).toContainEqual([19, 4]);
  expect(flameCells(game).filter(([x]) => x < 5)).toEqual([]);
});

test('a fireball leaves a trail, explodes against a brazier and lights it', async () => {
  const game = await corridor('@.............................U.........');
  game.throwAt({ x: 30.5, y: 5.5 });
  play(game, 0.6);
  expect(game.fireballs).toHaveLength(1);
  const behind = flameCells(game).filter(([x]) => x > 10 && x < game.fireballs[0].x - 1);
  expect(behind.length).toBeGreaterThan(2);

  play(game, 0.3);
  expect([game.fireballs.length, game.litCount]).toEqual([0, 1]);
  expect(flameCells(game).filter(([x]) => x >= 27).length).toBeGreaterThan(8);

  play(game, 8);
  expect(flameCells(game)).toContainEqual([30, 4]);
  expect(flameCells(game).filter(([x]) => x > 10 && x < 20)).toEqual([]);
});

test('stone shields a brazier from a blast', async () => {
  const game = await corridor('@.........#U');
  game.throwAt({ x: 10.5, y: 5.5 });
  play(game, 1);
  expect([game.fireballs.length, game.litCount]).toEqual([0, 0]);
});

test('the level can be won, and says so', async () => {
  const game = await Game.start();
  const { player } = game;
  const throwAt = (x: number, y: number, wait = 2) => {
    game.throwAt({ x: x + 0.5, y: y + 0.5 });
    play(game, wait);
  };
  const walkTo = (x: number) => {
    const direction = Math.sign(x - player.x);
    for (let frame = 0; frame < 600 && Math.floor(player.x) !== x; frame++) {
      play(game, FRAME, () => player.walk(direction));
    }
    player.halt();
  };
  const leapTo = (x: number, y: number) => {
    player.jump();
    walkTo(x);
    play(game, 0.8);
    expect([Math.floor(player.x), Math.floor(player.y)]).toEqual([x, y]);
  };

  walkTo(27);
  leapTo(31, 17);
  throwAt(36, 17);
  walkTo(36);
  leapTo(42, 14);
  leapTo(34, 11);
  leapTo(40, 7);
  throwAt(45, 7);
  throwAt(12, 7, 5);
  throwAt(5, 7);
  walkTo(50);
  throwAt(60, 8, 6);
  throwAt(72, 11);
  walkTo(54);
  play(game, 1);
  throwAt(58, 19, 7);
  throwAt(73, 20);

  const cells = new CellBuffer(80, 24);
  paint(cells, game, new Light(game.level));
  expect(game.braziers.filter(({ isLit }) => !isLit)).toEqual([]);
  expect(cells.toText()).toContain('You win!');
});

test('the examples import Iskra by its public names only', () => {
  const files = readdirSync('examples', { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.jsx?$/.test(name),
  );
  const imports = files.flatMap((file) =>
    (readFileSync(`examples/${file}`, 'utf8').match(/(?<=from ')[^']+/g) ?? []).map((name) => ({
      file,
      name,
    })),
  );
  expect(imports.map(({ name }) => name)).toContain('iskra/terminal');
  // One example may use a file of another's, but no path may lead out of their folder.
  const isPrivate = ({ file, name }) =>
    /src|dist/.test(name) ||
    (name.startsWith('.') && !join('examples', file, '..', name).startsWith(`examples${sep}`));
  // The self-test is no example to copy: it runs the suite's own cases and the benchmark's own fountain.
  const isSuite = ({ file, name }) =>
    file.includes('self-test') && /^(\.\.\/){3}(test\/|bench\/|package\.json$)/.test(name);
  expect(imports.filter((entry) => isPrivate(entry) && !isSuite(entry))).toEqual([]);
});
