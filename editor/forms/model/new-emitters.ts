// What an emitter starts as.

const FADE = {
  curve: [
    [0, '#ffe0a0'],
    [1, '#ff602000'],
  ],
};

export const NEW_PARTICLES = {
  name: 'particles',
  spawn: { rate: 40 },
  shape: { type: 'cone', angle: 20 },
  lifetime: { min: 0.8, max: 1.4 },
  speed: { min: 1, max: 2 },
  size: 0.2,
  color: FADE,
  draw: { blend: 'add' },
};

export const NEW_CHILD = {
  spawn: { bursts: [{ count: 6 }] },
  shape: { type: 'sphere', radius: 0 },
  lifetime: 0.5,
  speed: 0.8,
  size: 0.08,
  color: FADE,
  draw: { blend: 'add' },
};

export const NEW_CELLS = {
  type: 'cells',
  name: 'cells',
  levels: [
    { color: '#fff2b0', glyphs: ['@&'] },
    { color: '#ffa020', glyphs: ['%*'] },
    { color: '#d03810', glyphs: [":'"] },
    { color: '#605050', glyphs: ['.'] },
  ],
};
