/** Apart from the textures themselves, so that checking a name does not load the code that paints them. */
export const BUILTIN_TEXTURES = [
  'soft',
  'square',
  'smoke',
  'disc',
  'beam',
  'glow',
  'flare',
  'ring',
  'snowflake',
  'flames',
  'puffs',
  'logo',
  'noise',
] as const;

export type BuiltinTexture = (typeof BUILTIN_TEXTURES)[number];
