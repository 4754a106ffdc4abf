import { cpu, createWorld, type Field } from 'iskra';
import { describe, expect, it, onTestFinished } from 'vitest';
import { readFga } from '../../src/fields/fga.js';
import { decodeField, encodeField } from '../../src/fields/field-file.js';
import { parseField } from '../../src/loading/assets/field-file.js';
import { precompile } from '../../src/loading/precompile.js';
import { expectNear } from '../conformance/numbers.js';
import { advance, onlyParticleOf } from '../conformance/stage.js';
import { gridOf, thrown } from './grids.js';

const level = (y: number) => gridOf([3, 2], [-1, -1], [1, 1], () => y);
const falling = (field = 'ground') => thrown({ colliders: [{ type: 'heightfield', field, bounce: 0 }] });

function open() {
  const world = createWorld(cpu());
  onTestFinished(() => world.dispose());
  return world;
}

async function restingHeight(file: object, ground?: Field, meanwhile = () => {}) {
  const world = open();
  const loading = world.load(file, { fields: ground && { ground } });
  meanwhile();
  const fx = world.spawn(await loading);
  advance(world, 1);
  return (await onlyParticleOf(fx)).position[1];
}

describe('the option fields', () => {
  it.for([
    [{ data: new Float32Array(5) }, 'a length of 5, but a heightfield of 3 × 2 takes 6'],
    [{ data: [0, 0, 0, 0, 0, 0] }, 'must be a Float32Array'],
    [{ data: Float32Array.of(0, 0, NaN, 0, 0, 0) }, 'data[2] is NaN'],
    [{ size: [3, 2, 2] }, 'a list of 2 finite numbers'],
    [gridOf([2, 2, 2], [0, 0, 0], [1, 1, 1], () => 1), 'it is a distance field; the size of a heightfield'],
    [{ size: [6, 1] }, '2 or more'],
    [{ size: [5000, 5000] }, 'too large'],
    [{ max: [1, -1] }, 'on z they are -1 and -1'],
  ] as const)('refuses %o by its name', async ([change, cause]) => {
    const error = await open()
      .load(falling(), { fields: { ground: { ...level(0), ...change } } })
      .catch((error) => error);
    expect(error.message).toContain('emitters[0].colliders[0].field: cannot load the field "ground"');
    expect(error.message).toContain(cause);
  });

  it('says how to give a field that is only named', async () => {
    await expect(open().load(falling())).rejects.toThrow('in the option "fields"');
  });

  it('takes the data as it was at the call', async () => {
    const ground = level(-1);
    expectNear(await restingHeight(falling(), ground, () => void ground.data.fill(-2)), -1, 1e-4);
  });

  it('gives a compiled effect any grid', async () => {
    const { compiled } = await precompile(falling(), {});
    expectNear(await restingHeight(compiled, level(-1)), -1, 1e-4);
    expectNear(
      await restingHeight(
        compiled,
        gridOf([9, 9], [-3, -3], [5, 5], () => -2),
      ),
      -2,
      1e-4,
    );
  });
});

describe('a .field', () => {
  const field = gridOf([2, 3, 2], [0.1, 0, 0], [1, 2, 3], (...at) => at);

  it('holds a field exactly, and an effect may name it', async () => {
    expect(decodeField(encodeField(field))).toEqual(field);
    const uri = `data:;base64,${Buffer.from(encodeField(level(-3))).toString('base64')}`;
    expectNear(await restingHeight(falling(uri)), -3, 1e-4);
  });

  it('is refused if it is cut short, or from a later version', () => {
    const bytes = encodeField(field);
    expect(() => decodeField(bytes.subarray(0, -1))).toThrow('cut short');
    expect(() => decodeField(bytes.with(8, 2))).toThrow('version 2');
  });
});

describe('an .fga', () => {
  const text = '2,1,1,\r\n-1,-2,-3,\r\n1,2,3,\r\n1.5,0,0,\r\n0,-2e-1,.25,\r\n';

  it('has x fastest, and one sample holds all along its axis', () => {
    const row = [1.5, 0, 0, 0, -0.2, 0.25];
    const data = Float32Array.from([row, row, row, row].flat());
    expect(readFga(text)).toEqual({ size: [2, 2, 2], min: [-1, -2, -3], max: [1, 2, 3], data });
  });

  it.for(['utf8', 'utf16le'] as const)('may be %s with a byte order mark', (encoding) => {
    expect(parseField(Buffer.from(`\ufeff${text}`, encoding))).toEqual(readFga(text));
  });

  it.for([
    [text.replace('.25,', ''), 'cut short'],
    [text.replace('1.5', '1,5'), 'line 5: the file goes on'],
    [text.replace('1.5', 'nan'), 'line 4: expected a number, found "nan"'],
    [text.replace('2,1,1', '999,999,999'), 'too large'],
  ])('is refused with the cause: %#', ([text, cause]) => {
    expect(() => readFga(text)).toThrow(cause);
  });
});
