import type { Settings } from '../../../bake/settings.js';
import { fractionOf } from './fraction.js';

export interface Codec {
  readonly name: string;
  /** ffmpeg's names. */
  readonly encoder: string;
  readonly container: string;
  readonly pixelFormat: string;
  readonly options: string;
}

export const CODECS = {
  mov: {
    name: 'ProRes 4444',
    encoder: 'prores_ks',
    container: 'mov',
    pixelFormat: 'yuva444p10le',
    // A fixed quantiser saves the search for one, which is most of the encoder's time.
    options: '-profile:v 4444 -vendor apl0 -qscale:v 2',
  },
  webm: {
    name: 'VP9',
    encoder: 'libvpx-vp9',
    container: 'webm',
    pixelFormat: 'yuva420p',
    // Alpha is a second stream, which must not be out of step by a hidden frame.
    options: '-crf 12 -b:v 0 -cpu-used 4 -row-mt 1 -auto-alt-ref 0 -chroma_sample_location center',
  },
  mp4: {
    name: 'H.264',
    encoder: 'libx264',
    container: 'mp4',
    pixelFormat: 'yuv420p',
    options: '-crf 14 -preset fast -chroma_sample_location center',
  },
} satisfies Record<string, Codec>;

export type VideoKind = keyof typeof CODECS;

/** Frames are sRGB, which has the primaries of BT.709 but a curve of its own. */
const TRANSFER = 'iec61966-2-1';
const TAGS = `-colorspace bt709 -color_range tv -color_primaries bt709 -color_trc ${TRANSFER}`;

/** Left alone, ffmpeg converts by BT.601. Some encoders take their tags from the frames, and others from options. */
const conversionTo = (pixelFormat: string): string =>
  [
    'scale=out_color_matrix=bt709:out_range=tv:flags=area+accurate_rnd+full_chroma_inp',
    `format=${pixelFormat}`,
    `setparams=colorspace=bt709:range=tv:color_primaries=bt709:color_trc=${TRANSFER}`,
    'setsar=1',
  ].join();

export type Clip = Pick<Settings, 'width' | 'height' | 'fps'>;

/** All of ffmpeg's arguments but those of the container. It reads raw frames from stdin. */
export function encodingArguments(codec: Codec, { width, height, fps }: Clip): string[] {
  return [
    '-hide_banner -nostdin -loglevel error -xerror -y',
    `-f rawvideo -pix_fmt rgba -video_size ${width}x${height} -framerate ${fractionOf(fps).join('/')} -i pipe:0`,
    `-vf ${conversionTo(codec.pixelFormat)} -c:v ${codec.encoder} ${codec.options} ${TAGS}`,
    // No random identifier, so that the same frames give the same file.
    '-fflags +bitexact',
  ].flatMap((words) => words.split(' '));
}

/** Without a file, the video goes to stdout. The file's path is absolute, and marked as no other protocol's. */
export function containerArguments({ container }: Codec, file?: string): string[] {
  // The index goes first, so that a page can play the video as it loads. A pipe cannot go back for that.
  const layout = file ? '+faststart' : '+frag_keyframe+empty_moov+delay_moov';
  const flags = container === 'webm' ? [] : ['-movflags', `${layout}+write_colr`];
  return [...flags, '-f', container, file ? `file:${file}` : 'pipe:1'];
}
