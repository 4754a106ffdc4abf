import { readdirSync, readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { parse } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import { generateReference } from '../../scripts/reference/index.js';
import { createProgram } from '../../src/cli/program.js';

const generated = generateReference();
const schema = JSON.parse(generated['effect.schema.json']);

test.each(Object.keys(generated))('%s is up to date; if not, run `npm run docs`', (path) => {
  expect(readFileSync(path, 'utf8')).toBe(generated[path]);
});

test("the command line's page gives each command all of its options", () => {
  const page = generated['docs/command-line.md'];
  const sectionOf = (title: string) => page.split('\n## ').find((text) => text.startsWith(`${title}\n`));
  for (const command of createProgram().commands) {
    const own = sectionOf(command.name());
    for (const { long, flags } of command.options) {
      if (own.includes(`| \`${flags}\``)) continue;
      expect(own).toContain(`\`${long}\``);
      expect(sectionOf('Shared options')).toContain(`| \`${flags}\``);
    }
  }
});

describe('the JSON Schema', () => {
  const validate = new Ajv({ strict: false }).compile(schema);

  test('describes every key', () => {
    const undescribed = [];
    let keys = 0;
    JSON.stringify(schema, (keyword, value) => {
      if (keyword !== 'properties') return value;
      keys += Object.keys(value).length;
      undescribed.push(...Object.keys(value).filter((key) => !value[key].description));
      return value;
    });
    expect(keys).toBeGreaterThan(50);
    expect(undescribed).toEqual([]);
  });

  const files = ['presets', 'bench/effects'].flatMap((folder) =>
    readdirSync(folder).map((name) => `${folder}/${name}`),
  );
  test.each(files.filter((path) => path.endsWith('.json')))('accepts %s', (path) => {
    validate(parse(readFileSync(path, 'utf8')));
    expect(validate.errors).toBeNull();
  });

  test.each([
    { lifetme: 1 },
    { lifetime: { min: 1 } },
    { velocity: [1, 2] },
    { shape: { type: 'cube' } },
    { forces: [{ type: 'drag' }] },
    { draw: { blend: 'additive' } },
  ])('refuses the emitter %j', (emitter) => {
    expect(validate({ version: 1, emitters: [emitter] })).toBe(false);
  });
});
