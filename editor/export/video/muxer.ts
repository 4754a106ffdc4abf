// Bundled apart from the page, which fetches it for its first video.
import {
  BufferTarget,
  EncodedPacket,
  EncodedVideoPacketSource,
  Mp4OutputFormat,
  Output,
  WebMOutputFormat,
} from 'mediabunny';
import type { Encoded } from './encode.js';

async function mux({ container, fps, config, color, alpha }: Encoded): Promise<Uint8Array<ArrayBuffer>> {
  const isMp4 = container === 'mp4';
  const format = isMp4 ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const source = new EncodedVideoPacketSource(isMp4 ? 'avc' : config.codec === 'vp8' ? 'vp8' : 'vp9');
  output.addVideoTrack(source, { frameRate: fps });
  await output.start();
  for (const [i, { bytes, isKey, frame }] of color.entries()) {
    // A player can begin only where both streams can.
    const type = isKey && (alpha?.[i].isKey ?? true) ? 'key' : 'delta';
    const sideData = alpha && { alpha: alpha[i].bytes };
    const packet = new EncodedPacket(bytes, type, frame / fps, 1 / fps, i, bytes.length, sideData);
    await source.add(packet, { decoderConfig: config });
  }
  await output.finalize();
  return new Uint8Array(output.target.buffer!);
}

declare global {
  var iskraMux: typeof mux | undefined;
}

globalThis.iskraMux = mux;
