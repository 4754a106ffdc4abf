/** Stars that drift down a field `width` pixels wide. An effect's y is up, whichever way the host's runs. */
export const stars = ({ width, height }) => ({
  version: 1,
  name: 'stars',
  emitters: [
    { name: 'far', speed: 25, size: 5, color: '#9fb0ffb0', count: 260 },
    { name: 'near', speed: 110, size: 8, color: '#ffffff', count: 50 },
  ].map(({ name, speed, size, color, count }) => ({
    name,
    spawn: { rate: (count * speed) / height },
    position: `vec3(random(0, ${width}), 0, 0)`,
    velocity: [0, -speed, 0],
    lifetime: height / speed,
    size: { min: size / 2, max: size },
    color,
    draw: { blend: 'add' },
  })),
});
