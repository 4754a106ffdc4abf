import { cpu, createWorld, type Particle } from 'iskra';
import { expect } from 'vitest';
import type { Conversion, Loss, TextureRequest } from '../../src/importers/conversion.js';
import { particleDesigner } from '../../src/importers/particle-designer/index.js';

export type Keys = Record<string, number | string>;

/** One key to a line, from line 4. */
export const plist = (keys: Keys): string =>
  [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">',
    '<plist version="1.0"><dict>',
    ...Object.entries(keys).map(([key, value]) => {
      const tag = typeof value === 'number' ? 'real' : 'string';
      return `<key>${key}</key><${tag}>${value}</${tag}>`;
    }),
    '</dict></plist>',
  ].join('\r\n');

export function pex(keys: Keys): string {
  const elements: Record<string, string> = {};
  for (const [key, value] of Object.entries(keys)) {
    const [, tag = key, attribute = 'value'] = /^(.*)(x|y|Red|Green|Blue|Alpha)$/.exec(key) ?? [];
    elements[tag] = `${elements[tag] ?? ''} ${attribute.toLowerCase()}="${value}"`;
  }
  const lines = Object.entries(elements).map(([tag, attributes]) => `<${tag}${attributes}/>`);
  return ['<particleEmitterConfig>', ...lines, '</particleEmitterConfig>'].join('\n');
}

export const json = (keys: Keys): string => JSON.stringify(keys, null, 1);

export async function convert(text: string, textureSize = { width: 32, height: 32 }) {
  const losses: Loss[] = [];
  const requests: TextureRequest[] = [];
  const conversion: Conversion = {
    lose: (key, kind, reason) => void losses.push({ key, kind, reason }),
    refuse(key, message, offset) {
      const line = offset === undefined ? '' : text.slice(0, offset).split('\n').length;
      throw new Error(`${line}: ${key}: ${message}`);
    },
    texture(request) {
      requests.push(request);
      return Promise.resolve({ texture: 'soft', ...textureSize });
    },
    frames: () => Promise.reject(new Error('Particle Designer has no frames')),
  };
  const effect = await particleDesigner.convert(text, conversion);
  return { effect, losses, requests };
}

/** The living particles of the converted file after `seconds`. */
export async function play(text: string, seconds: number, textureSize?: { width: number; height: number }) {
  const { effect } = await convert(text, textureSize);
  const world = createWorld(cpu());
  const instance = world.spawn(await world.load(effect), { seed: 1 });
  instance.seek(seconds);
  const { emitters } = await instance.read();
  world.dispose();
  expect(emitters[0].nonFinite).toBe(0);
  return emitters[0].particles as Particle[];
}
