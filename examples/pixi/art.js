// The pictures, from Pixi's own shapes. Nothing here knows of particles.
import { Graphics } from 'pixi.js';

export const between = (low, high) => low + (high - low) * Math.random();

export const createShip = () =>
  new Graphics()
    .poly([0, -14, 38, 20, 38, 30, 0, 20, -38, 30, -38, 20])
    .fill('#5568a8')
    .rect(-40, 2, 5, 30)
    .rect(35, 2, 5, 30)
    .fill('#ff7a45')
    .poly([0, -42, 12, -10, 13, 24, 8, 30, -8, 30, -13, 24, -12, -10])
    .fill('#dfe6f7')
    .ellipse(0, -8, 5.5, 13)
    .fill('#1d8fd6');

export const createBolt = () =>
  new Graphics().roundRect(-5, -18, 10, 36, 5).fill('#40ffc040').roundRect(-2, -14, 4, 28, 2).fill('#c8fff0');

export function createRock(radius) {
  const outline = Array.from({ length: 11 }, (_, i) => {
    const [turn, reach] = [(2 * Math.PI * i) / 11, radius * between(0.8, 1.1)];
    return { x: reach * Math.cos(turn), y: reach * Math.sin(turn) };
  });
  const rock = new Graphics().poly(outline).fill('#6b6270').stroke({ color: '#9a8fa0', width: 2 });
  for (const { x, y } of [outline[0], outline[4], outline[7]])
    rock.circle(x / 2, y / 2, radius * between(0.1, 0.22));
  return rock.fill('#4b4452');
}

export function createPlanet() {
  const planet = new Graphics();
  for (let halo = 1; halo <= 6; halo++) planet.circle(0, 0, 150 + 4 * halo).fill('#4a78ff0a');
  planet.circle(0, 0, 150).fill('#151d48');
  for (let band = 1; band <= 5; band++) planet.circle(9 * band, -9 * band, 150 - 13 * band).fill('#4a78ff14');
  return planet;
}
