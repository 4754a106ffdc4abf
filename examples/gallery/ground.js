const LINES = 8;

const transform = (m, v) => [0, 1, 2, 3].map((row) => v.reduce((sum, x, i) => sum + m[4 * i + row] * x, 0));

/** The plane y = 0 as the `d` of a path in clip space: a round grid under the effect, with cells of a round size. */
export function groundPath({ view, projection }, { center: [middle], height }) {
  const cell = 2 ** Math.round(Math.log2(height / (1.5 * LINES)));
  const x0 = Math.round(middle / cell) * cell;
  const project = ([x, z]) => transform(projection, transform(view, [x0 + x * cell, 0, z * cell, 1]));
  let path = '';
  for (let i = 1 - LINES; i < LINES; i++) {
    const reach = Math.sqrt(LINES ** 2 - i ** 2);
    // prettier-ignore
    for (const ends of [[[i, -reach], [i, reach]], [[-reach, i], [reach, i]]]) {
      const [near, far] = ends.map(project).sort((a, b) => a[3] - b[3]);
      // What lies behind the eye is cut off.
      const nearest = cell / 10;
      if (far[3] <= nearest) continue;
      const share = near[3] < nearest ? (nearest - near[3]) / (far[3] - near[3]) : 0;
      const start = near.map((x, k) => x + share * (far[k] - x));
      path += `M${[start, far].map(([x, y, , w]) => `${x / w},${-y / w}`).join('L')}`;
    }
  }
  return path;
}
