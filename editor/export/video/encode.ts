import type { Pixels } from 'iskra/bake';
import { type Clip, COLOR_SPACE, configOf, type Container, QUANTIZERS } from './codecs.js';
import { alphaPlanes, colorPlanes } from './planes.js';

export interface Packet {
  readonly isKey: boolean;
  readonly frame: number;
  readonly bytes: Uint8Array;
}

/** A video but for its container, as plain data. */
export interface Encoded {
  readonly container: Container;
  readonly fps: number;
  readonly config: VideoDecoderConfig;
  readonly color: readonly Packet[];
  readonly alpha?: readonly Packet[];
}

const SECONDS_A_KEY = 2;
const MOST_QUEUED = 3;

class Stream {
  readonly packets: Packet[] = [];
  decoderConfig: VideoDecoderConfig | undefined;
  private readonly encoder: VideoEncoder;
  private failure: Error | undefined;
  private wake = () => {};

  constructor(
    config: VideoEncoderConfig,
    private readonly fps: number,
    private readonly planesOf: (pixels: Pixels) => Uint8ClampedArray,
  ) {
    this.encoder = new VideoEncoder({
      output: (chunk, about) => {
        const bytes = new Uint8Array(chunk.byteLength);
        chunk.copyTo(bytes);
        const frame = Math.round((chunk.timestamp * fps) / 1e6);
        this.packets.push({ isKey: chunk.type === 'key', frame, bytes });
        this.decoderConfig ??= about?.decoderConfig;
      },
      error: (cause) => {
        this.failure = new Error(`the browser's encoder failed: ${cause.message}`, { cause });
        this.wake();
      },
    });
    this.encoder.ondequeue = () => this.wake();
    this.encoder.configure(config);
  }

  async add(pixels: Pixels, index: number): Promise<void> {
    const { encoder, fps } = this;
    while (!this.failure && encoder.encodeQueueSize >= MOST_QUEUED)
      await new Promise<void>((wake) => (this.wake = wake));
    if (this.failure) throw this.failure;
    const frame = new VideoFrame(this.planesOf(pixels), {
      format: 'I420',
      codedWidth: pixels.width,
      codedHeight: pixels.height,
      timestamp: Math.round((1e6 * index) / fps),
      duration: Math.round(1e6 / fps),
      colorSpace: COLOR_SPACE,
    });
    encoder.encode(frame, { ...QUANTIZERS, keyFrame: index % Math.ceil(SECONDS_A_KEY * fps) === 0 });
    frame.close();
  }

  async finish(count: number): Promise<void> {
    await this.encoder.flush().catch((error) => Promise.reject(this.failure ?? error));
    if (this.packets.length !== count)
      throw new Error(`the browser's encoder kept ${this.packets.length} of ${count} frames`);
  }

  close(): void {
    if (this.encoder.state !== 'closed') this.encoder.close();
  }
}

export async function encodeVideo(
  frames: AsyncIterable<Pixels>,
  container: Container,
  clip: Clip,
  hasAlpha: boolean,
): Promise<Encoded> {
  const { width, height, fps } = clip;
  if (container === 'mp4' && (width % 2 || height % 2))
    throw new Error(
      `the sides of an MP4 must be even, such as ${width + (width % 2)}×${height + (height % 2)}`,
    );
  const config = await configOf(container, clip);
  if (!config)
    throw new Error(`this browser cannot encode ${width}×${height} at this rate; the command line can`);
  const streams = [colorPlanes, ...(hasAlpha ? [alphaPlanes] : [])].map(
    (planesOf) => new Stream(config, fps, planesOf),
  );
  try {
    let count = 0;
    for await (const pixels of frames) {
      for (const stream of streams) await stream.add(pixels, count);
      count++;
    }
    for (const stream of streams) await stream.finish(count);
  } finally {
    for (const stream of streams) stream.close();
  }
  const [color, alpha] = streams;
  const decoderConfig = { ...color.decoderConfig!, colorSpace: COLOR_SPACE };
  return { container, fps, config: decoderConfig, color: color.packets, alpha: alpha?.packets };
}
