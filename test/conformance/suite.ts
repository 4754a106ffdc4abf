import { describe, expect, inject, it } from 'vitest';
import { arrive } from './arrive.js';
import { births } from './births.js';
import { bounces } from './bounces.js';
import { carriedParents } from './carried-parents.js';
import { children } from './children.js';
import { choreography } from './choreography.js';
import { contactKeys } from './contact-keys.js';
import { driftsAndBrakes } from './drifts-and-brakes.js';
import { cycles } from './cycles.js';
import { dueBursts } from './due-bursts.js';
import { expressions } from './expressions.js';
import { farOrigin } from './far-origin.js';
import { forces } from './forces.js';
import { frames } from './frames.js';
import { matrices } from './matrices.js';
import { gameCode } from './game-code.js';
import { grids } from './grids.js';
import { independence } from './independence.js';
import { lifecycle } from './lifecycle.js';
import { manyChildren } from './many-children.js';
import { lateTime } from './late-time.js';
import { oneOffs } from './one-offs.js';
import { params } from './params.js';
import { quality } from './quality.js';
import { referenceEffects } from './reference-effects.js';
import { replay } from './replay.js';
import { reversals } from './reversals.js';
import { seeking } from './seeking.js';
import { shapeParts } from './shape-parts.js';
import { shapes } from './shapes.js';
import { sleep } from './sleep.js';
import { type Backend, createStage } from './stage.js';
import { steepKeys } from './steep-keys.js';
import { stiffForces } from './stiff-forces.js';
import { timeAndMotion } from './time-and-motion.js';
import { timing } from './timing.js';
import { transforms } from './transforms.js';
import { values } from './values.js';
import { worldParams } from './world-params.js';
import { wrap } from './wrap.js';
import { yDown } from './y-down.js';

export interface Subject {
  /** What `effect.emitters[].backend` must say. */
  name: string;
  createBackend: () => Backend | Promise<Backend>;
}

/** What every back end must do. It runs in a browser too, and observes particles through `read()` alone. */
export function conformance({ name, createBackend }: Subject) {
  const stage = createStage(createBackend);
  // Each shader takes long to build, so `npm test` runs some cases on the CPU alone.
  const hasTime = name === 'wasm' || inject('isThorough');

  describe(name, () => {
    it('runs every emitter itself, and lists them in the order of the file', async () => {
      const { effect, fx } = await stage.play({ version: 1, emitters: [{ name: 'z' }, { name: 'a' }] });
      expect(effect.emitters).toMatchObject([
        { name: 'z', backend: name },
        { name: 'a', backend: name },
      ]);
      expect(await fx.read()).toMatchObject({
        time: 0,
        emitters: [
          { name: 'z', born: 0, particles: [] },
          { name: 'a', born: 0, particles: [] },
        ],
      });
    });

    describe('reference effects', () => referenceEffects(stage));
    describe('time and motion', () => timeAndMotion(stage));
    describe('births', () => births(stage));
    describe('cycles', () => cycles(stage));
    describe('shapes', () => shapes(stage));
    describe('forces', () => forces(stage));
    describe.runIf(hasTime)('parts of shapes', () => shapeParts(stage));
    describe('drifts and brakes', () => driftsAndBrakes(stage));
    describe('stiff forces', () => stiffForces(stage));
    describe('steep keys', () => steepKeys(stage));
    describe('bounces', () => bounces(stage));
    describe.runIf(hasTime)('the keys of a contact', () => contactKeys(stage));
    describe('grids', () => grids(stage));
    describe('children', () => children(stage));
    describe('children with no bound', () => manyChildren(stage));
    describe('children of a local parent', () => carriedParents(stage));
    describe('values', () => values(stage));
    describe('expressions', () => expressions(stage));
    describe('time, late on the clock', () => lateTime(stage));
    describe('params', () => params(stage));
    describe("the effect's frame", () => frames(stage));
    describe('a matrix', () => matrices(stage));
    describe('a transform', () => transforms(stage));
    describe('far from the origin', () => farOrigin(stage));
    describe('wrap', () => wrap(stage));
    describe('params in world space', () => worldParams(stage));
    describe('arrive', () => arrive(stage));
    describe('yDown', () => yDown(stage));
    describe('emit', () => oneOffs(stage));
    describe('seek', () => seeking(stage));
    describe.runIf(hasTime)('a choreography', () => choreography(stage));
    describe('stop, start, skip and finished', () => lifecycle(stage));
    describe('a burst that is due', () => dueBursts(stage));
    describe('replay', () => replay(stage));
    describe('timing', () => timing(stage));
    describe('quality', () => quality(stage));
    describe('sleep', () => sleep(stage));
    describe('game code', () => gameCode(stage));
    describe('reversed calls and feedback', () => reversals(stage));
    describe('independence', () => independence(stage));
  });
}
