import { BufferImageSource, Particle, ParticleContainer, Texture, type Container } from 'pixi.js';
import { FRAME } from '../contenders/contender.js';
import { channelAt, fountain, rateFor, sizeAt } from '../contenders/fountain.js';
import { dot } from '../gpu/texture.js';
import { ALIVE, type Fountain } from './scene.js';

const TABLE_SIZE = 256;
const between = ({ min, max }: { min: number; max: number }) => min + (max - min) * Math.random();

class Drop extends Particle {
  vx = 0;
  vy = 0;
  life = 0;
  lifeStep = 0;
}

/** The fountain as a plain loop over Pixi's particles, with curves as tables and the dead used again. */
export function particleContainerFountain(parent: Container, unit: number): Fountain {
  const premultiplied = dot.data.map((_, byte) => dot.data[byte | 3]);
  const source = new BufferImageSource({
    ...dot,
    resource: premultiplied,
    format: 'rgba8unorm',
    autoGenerateMipmaps: true,
  });
  const texture = new Texture({ source });
  const container = parent.addChild(
    new ParticleContainer({
      texture,
      blendMode: 'add',
      dynamicProperties: { position: true, vertex: true, color: true },
    }),
  );
  const drops = container.particleChildren as Drop[];
  const dead: Drop[] = [];
  const lives = Array.from({ length: TABLE_SIZE }, (_, i) => (i + 0.5) / TABLE_SIZE);
  const scales = Float32Array.from(lives, (life) => (sizeAt(life) * unit) / dot.width);
  const colors = new Int32Array(
    Uint8ClampedArray.from(
      lives.flatMap((life) => [0, 1, 2, 3].map((channel) => 255 * channelAt(life, channel))),
    ).buffer,
  );
  let birthsDue = 0;

  function spawn(): void {
    const drop = dead.pop() ?? new Drop({ texture, anchorX: 0.5, anchorY: 0.5 });
    const across = Math.cos(2 * Math.PI * Math.random());
    const share = Math.random();
    const up = 1 - share * (1 - Math.cos(fountain.halfAngle));
    const pace = between(fountain.speed) * unit;
    drop.x = across * fountain.radius * Math.sqrt(share) * unit;
    drop.y = drop.life = 0;
    drop.vx = across * pace * Math.sqrt(1 - up * up);
    drop.vy = -up * pace;
    drop.lifeStep = FRAME / between(fountain.lifetime);
    drops.push(drop);
  }

  return {
    update() {
      for (birthsDue += rateFor(ALIVE) * FRAME; birthsDue >= 1; birthsDue--) spawn();
      const damping = Math.exp(-fountain.drag * FRAME);
      const fall = -fountain.gravity * unit * FRAME;
      let kept = 0;
      for (let i = 0; i < drops.length; i++) {
        const drop = drops[i];
        if ((drop.life += drop.lifeStep) >= 1) {
          dead.push(drop);
          continue;
        }
        drop.x += (drop.vx *= damping) * FRAME;
        drop.y += (drop.vy = drop.vy * damping + fall) * FRAME;
        const entry = (drop.life * TABLE_SIZE) | 0;
        drop.scaleX = drop.scaleY = scales[entry];
        drop.color = colors[entry];
        drops[kept++] = drop;
      }
      drops.length = kept;
      // No `container.update()`: what it would upload again is the same for every particle.
    },
    sprites: () =>
      drops.map(({ y, scaleX, color }) => ({
        y: -y / unit,
        size: (scaleX * dot.width) / unit,
        alpha: (color >>> 24) / 255,
      })),
  };
}
