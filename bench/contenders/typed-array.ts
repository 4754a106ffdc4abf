import { FRAME, type CreateContender } from './contender.js';
import { channelAt, fountain, rateFor, sizeAt } from './fountain.js';

const TABLE_SIZE = 256;
/** Position, velocity, life, and the life gained in a frame. */
const STATE = 8;
/** Position, size, and four bytes of colour. */
const SPRITE = 5;

const randomState = Int32Array.of(0x2545f491);

/** Xorshift, because `Math.random` makes 16 bytes of garbage a call in Node 20. */
function random(): number {
  let bits = randomState[0];
  bits ^= bits << 13;
  bits ^= bits >>> 17;
  randomState[0] = bits ^= bits << 5;
  return (bits >>> 8) / 2 ** 24;
}

/**
 * The fountain as a careful programmer would write it for one game: a single pass, curves as tables, no
 * allocation. It keeps no order and serves one instance, so it shows a limit of JavaScript, not a product.
 */
export const typedArrayLoop: CreateContender = ({ alive }) => {
  const capacity = Math.ceil(alive * 1.05);
  const state = new Float32Array(capacity * STATE);
  const sprites = new Float32Array(capacity * SPRITE);
  const spriteWords = new Int32Array(sprites.buffer);
  const sizes = Float32Array.from({ length: TABLE_SIZE }, (_, i) => sizeAt((i + 0.5) / TABLE_SIZE));
  const colorBytes = Uint8ClampedArray.from(
    { length: TABLE_SIZE * 4 },
    (_, i) => 255 * channelAt(((i >> 2) + 0.5) / TABLE_SIZE, i & 3),
  );
  const colors = new Int32Array(colorBytes.buffer);
  let count = 0;
  let birthsDue = 0;

  function spawn(at: number): void {
    const { radius, halfAngle, lifetime, speed } = fountain;
    const turn = 2 * Math.PI * random();
    const x = Math.cos(turn);
    const z = Math.sin(turn);
    const share = random();
    const up = 1 - share * (1 - Math.cos(halfAngle));
    const pace = speed.min + (speed.max - speed.min) * random();
    const outward = pace * Math.sqrt(1 - up * up);
    const offset = radius * Math.sqrt(share);
    state[at] = x * offset;
    state[at + 1] = 0;
    state[at + 2] = z * offset;
    state[at + 3] = x * outward;
    state[at + 4] = up * pace;
    state[at + 5] = z * outward;
    state[at + 6] = 0;
    state[at + 7] = FRAME / (lifetime.min + (lifetime.max - lifetime.min) * random());
  }

  function step(): void {
    const dt = FRAME;
    const damping = Math.exp(-fountain.drag * dt);
    const fall = fountain.gravity * dt;
    let end = count * STATE;
    for (let at = 0, out = 0; at < end;) {
      const life = state[at + 6] + state[at + 7];
      if (life >= 1) {
        end -= STATE;
        for (let field = 0; field < STATE; field++) state[at + field] = state[end + field];
        continue;
      }
      const vx = (state[at + 3] *= damping);
      const vy = (state[at + 4] = state[at + 4] * damping + fall);
      const vz = (state[at + 5] *= damping);
      state[at + 6] = life;
      const entry = (life * TABLE_SIZE) | 0;
      sprites[out] = state[at] += vx * dt;
      sprites[out + 1] = state[at + 1] += vy * dt;
      sprites[out + 2] = state[at + 2] += vz * dt;
      sprites[out + 3] = sizes[entry];
      spriteWords[out + 4] = colors[entry];
      at += STATE;
      out += SPRITE;
    }
    count = end / STATE;
  }

  return {
    frame() {
      birthsDue += rateFor(alive) * FRAME;
      const end = Math.min(count + Math.floor(birthsDue), capacity);
      birthsDue %= 1;
      while (count < end) spawn(count++ * STATE);
      step();
    },
    *sprites() {
      const bytes = new Uint8Array(sprites.buffer);
      for (let at = 0; at < count * SPRITE; at += SPRITE) {
        yield { y: sprites[at + 1], size: sprites[at + 3], alpha: bytes[4 * (at + 4) + 3] / 255 };
      }
    },
  };
};
