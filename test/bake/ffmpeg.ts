import { execFileSync } from 'node:child_process';
import type { Pixels } from 'iskra/bake';

const run = (program: string, ...args: string[]) =>
  execFileSync(program, ['-v', 'error', ...args], { maxBuffer: Infinity });

export function probe(path: string) {
  return JSON.parse(run('ffprobe', '-show_streams', '-of', 'json', `file:${path}`).toString()).streams[0];
}

/** ffmpeg converts the colours by the video's tags. Its own VP9 decoder would drop the alpha. */
export function readVideo(path: string) {
  const stream = probe(path);
  const { width, height } = stream;
  const decoder = stream.codec_name === 'vp9' ? ['-c:v', 'libvpx-vp9'] : [];
  const output = '-vf scale=flags=accurate_rnd+full_chroma_int+bilinear -f rawvideo -pix_fmt rgba pipe:1';
  const bytes = run('ffmpeg', ...decoder, '-i', `file:${path}`, ...output.split(' '));
  return { stream, frames: splitFrames(bytes, width, height) };
}

export function splitFrames(bytes: Uint8Array, width: number, height: number): Pixels[] {
  const size = 4 * width * height;
  return Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) => ({
    width,
    height,
    data: new Uint8Array(bytes.subarray(i * size, (i + 1) * size)),
  }));
}

/** What shows of a picture: the colour of a clear pixel does not. */
export const premultiplied = ({ data, ...size }: Pixels): Pixels => ({
  ...size,
  data: data.map((byte, i) => (i % 4 === 3 ? byte : Math.round((byte * data[i | 3]) / 255))),
});
