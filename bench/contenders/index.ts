import type { CreateContender } from './contender.js';

/** Each is imported only by the process that runs it. */
export const contenders = {
  'Iskra WASM': async () => (await import('./iskra.js')).iskra('wasm'),
  'Iskra interpreter': async () => (await import('./iskra.js')).iskra('interpreter'),
  'Iskra baseline': async () =>
    (await import('./iskra.js')).iskra('wasm', await import(process.env.ISKRA_BASELINE!)),
  Babylon: async () => (await import('./babylon.js')).babylon,
  'three.quarks': async () => (await import('./quarks.js')).quarks,
  'Typed-array loop': async () => (await import('./typed-array.js')).typedArrayLoop,
} satisfies Record<string, () => Promise<CreateContender>>;

export type ContenderName = keyof typeof contenders;
