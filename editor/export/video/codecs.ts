export type Container = 'mp4' | 'webm';

export interface Clip {
  readonly width: number;
  readonly height: number;
  readonly fps: number;
}

/** As `iskra bake` tags a video. sRGB has the primaries of BT.709, but a curve of its own. */
export const COLOR_SPACE: VideoColorSpaceInit = {
  primaries: 'bt709',
  transfer: 'iec61966-2-1',
  matrix: 'bt709',
  fullRange: false,
};

/** H.264's levels 3.1 to 6.2: the code, the blocks of 16×16 pixels in a frame, and those in a second. */
const LEVELS = [
  ['1f', 3600, 108_000],
  ['2a', 8704, 522_240],
  ['34', 36_864, 2_073_600],
  ['3e', 139_264, 16_711_680],
] as const;
/** High, Main and Baseline. */
const PROFILES = ['6400', '4d00', '42e0'];

export const QUANTIZERS = { vp9: { quantizer: 8 }, avc: { quantizer: 14 } };
/** Particles are fine detail that is new in every frame. */
const BITS_A_PIXEL = 0.8;
const BITRATES = [2e6, 100e6];

function codecsOf(container: Container, { width, height, fps }: Clip): string[] {
  if (container === 'webm') return ['vp09.00.51.08', 'vp8'];
  const blocks = Math.ceil(width / 16) * Math.ceil(height / 16);
  const level = LEVELS.find(([, inFrame, inSecond]) => blocks <= inFrame && blocks * fps <= inSecond);
  return level ? PROFILES.map((profile) => `avc1.${profile}${level[0]}`) : [];
}

/** The best way in which this browser encodes such a video, if it has any. */
export async function configOf(container: Container, clip: Clip): Promise<VideoEncoderConfig | undefined> {
  if (typeof VideoEncoder === 'undefined') return undefined;
  const { width, height, fps: framerate } = clip;
  const bitrate = Math.round(
    Math.min(Math.max(width * height * framerate * BITS_A_PIXEL, BITRATES[0]), BITRATES[1]),
  );
  for (const codec of codecsOf(container, clip)) {
    // A fixed quantiser keeps the quality even, where a bitrate starves the first frames and sudden bursts.
    for (const rate of [{ bitrateMode: 'quantizer' } as const, { bitrate }]) {
      const config = { codec, width, height, framerate, ...rate };
      const answer = await VideoEncoder.isConfigSupported(config).catch(() => undefined);
      if (answer?.supported && ('bitrate' in rate || answer.config?.bitrateMode === 'quantizer'))
        return config;
    }
  }
}
