import type { World } from 'iskra';
import * as presets from 'iskra/presets';
import { expect, it } from 'vitest';
import fountain from '../../bench/effects/fountain.json';
import turbulentFountain from '../../bench/effects/turbulent-fountain.json';
import { range } from '../conformance/numbers.js';
import { advance, paramsOf } from '../conformance/stage.js';
import { light, pixel } from '../raster/scene.js';
import { type Call, callsDuring, COMPILES, DRAWS, named, namesOf, PASSES, READBACKS } from './calls.js';
import { fireworks } from './effects.js';
import { squares } from './scenery.js';
import { onBothApis } from './studio.js';

const TICK = 1 / 60;
const FEW = { params: { rate: 600 } };

/** The writes into buffers that serve as uniforms, with the numbers of each. */
function uniformUploads(calls: Call[]): number[][] {
  const { UNIFORM_BUFFER } = WebGL2RenderingContext;
  return named(calls, /^(bufferData|bufferSubData|writeBuffer)$/)
    .filter(({ args: [to] }) => to === UNIFORM_BUFFER || (to as GPUBuffer).usage & GPUBufferUsage.UNIFORM)
    .flatMap(({ args }) => args.filter((arg) => arg instanceof ArrayBuffer || ArrayBuffer.isView(arg)))
    .map((data) => [...new Float32Array(ArrayBuffer.isView(data) ? data.buffer : data)]);
}

onBothApis(({ load, play, draw, picture }) => {
  function frame(world: World) {
    world.update(TICK);
    draw(world);
  }

  it.each([
    ['smoke-burst', 0, presets.smokeBurst, {}],
    ['the fountain', 0, fountain, FEW],
    ['the turbulent fountain', 1, turbulentFountain, FEW],
  ])('a tick of %s with no births takes %d passes', async (_, passes, file, options) => {
    const { world, fx } = await play(file, options);
    advance(world, 0.1);
    fx.stop();
    frame(world);
    expect(named(await callsDuring(() => world.update(TICK)), PASSES)).toHaveLength(passes);
    expect((await fx.read()).emitters[0].particles.length).toBeGreaterThan(50);
  });

  it('turbulence adds one pass to a whole frame of the fountain', async () => {
    const passes = [];
    for (const file of [fountain, turbulentFountain]) {
      const { world, fx } = await play(file, FEW);
      advance(world, 0.1);
      // Births are left out: on WebGL2 a record of more than four texels takes two draws to write.
      fx.stop();
      draw(world);
      passes.push(named(await callsDuring(() => frame(world)), PASSES).length);
    }
    expect(passes[1] - passes[0]).toBe(1);
  });

  it('reads nothing back and compiles nothing once effects are loaded', async () => {
    const { world, effect } = await load(fireworks);
    const effects = [effect, await world.load(presets.smokeBurst), await world.load(presets.asciiFlame)];
    const instances = effects.map((each) => world.spawn(each));
    const calls = await callsDuring(() => {
      for (const count of range(12)) {
        world.update(0.1);
        draw(world);
        if (count === 3) instances.push(world.spawn(effect));
        if (count === 5) instances[0].seek(3);
        if (count === 7) instances[0].emit(500);
        if (count === 9) instances[1].dispose();
      }
    });
    expect(named(calls, DRAWS).length).toBeGreaterThan(12);
    expect([...namesOf(calls, READBACKS), ...namesOf(calls, COMPILES)]).toEqual([]);
    expect(named(await callsDuring(() => instances[0].read()), READBACKS)).not.toEqual([]);
  });

  it('shows all of a burst in the first frame after load', async () => {
    const position = 'vec3(mod(index, 16) - 7.5, floor(index / 16) - 7.5, 0)';
    const { world } = await play(
      squares({ spawn: { bursts: [{ time: 0, count: 256 }] }, position, size: 1 }),
    );
    world.update(TICK);
    expect(light(await picture(world))).toBeCloseTo(256, 0);
  });

  it('draws 1,000 instances with one call for each emitter, and steps them in as many passes as one', async () => {
    const forces = [{ type: 'acceleration', value: '-position' }];
    const { world, effect } = await load(squares({ size: 1, color: '#00ff00' }, { size: 1, forces }));
    const spawn = (i: number) =>
      world.spawn(effect, { position: [(i % 40) - 19.5, Math.floor(i / 40) - 12] });
    const passesOfTick = async () => {
      world.update(TICK);
      return named(await callsDuring(() => world.update(TICK)), PASSES).length;
    };
    spawn(0);
    const alone = await passesOfTick();
    range(999, 1).forEach(spawn);
    expect(await passesOfTick()).toBe(alone);

    const shot = { width: 40, height: 25 };
    expect(named(await callsDuring(() => draw(world, shot)), DRAWS)).toHaveLength(2);
    expect(light(await picture(world, shot))).toBeCloseTo(1000, 0);
  });

  it('makes no more calls in a frame for a hundred times the particles', async () => {
    const counts = [];
    for (const rate of [120, 12_000]) {
      const { world } = await play(turbulentFountain, { params: { rate } });
      advance(world, 0.2);
      // The least of a few, since storage is still growing.
      const ticks = [];
      while (ticks.length < 4) ticks.push((await callsDuring(() => world.update(TICK))).length);
      counts.push(Math.min(...ticks));
    }
    expect(counts[1]).toBeLessThanOrEqual(counts[0]);
  });

  it('uploads the camera and the params of world.set in one write a frame, for six programs', async () => {
    const level = 0.4375;
    const spots = range(3).map((i) => ({
      position: [4 * i - 4, 0, 0],
      size: 2,
      color: `vec4(level, ${i} / 2, 0, 1)`,
    }));
    const { world, effect } = await play({ ...squares(...spots), ...paramsOf({ level: 1 }) });
    const other = await world.load({ ...squares(...spots), ...paramsOf({ other: 0, level: 1 }) });
    world.spawn(other, { position: [0, 4] });
    world.spawn(effect, { position: [0, -4], params: { level: 0.2 } });
    frame(world);

    const view = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -123.25, 1];
    const projection = [1 / 8, 0, 0, 0, 0, 1 / 8, 0, 0, 0, 0, -1 / 1024, 0, 0, 0, 0, 1];
    const uploads = uniformUploads(
      await callsDuring(() => {
        world.set('level', level);
        world.update(TICK);
        draw(world, { camera: { view, projection } });
      }),
    );
    expect(uploads.filter((numbers) => numbers.includes(view[14]))).toHaveLength(1);
    expect(uploads.filter((numbers) => numbers.includes(level))).toHaveLength(1);

    const pixels = await picture(world);
    const reds = [4, 8, 12].map((y) => [4, 8, 12].map((x) => pixel(pixels, x, y)[0]));
    expect(reds).toEqual([112, 112, 51].map((red) => [red, red, red]));
  });
});
