import { statSync } from 'node:fs';
import { devNull } from 'node:os';
import { resolve } from 'node:path';
import { writeError } from '../../write/destination.js';
import type { Draft } from '../../write/draft.js';
import { type Clip, type Codec, containerArguments, encodingArguments } from './codecs.js';
import { Ffmpeg, HOW_TO_INSTALL } from './ffmpeg.js';

const TRIAL = { width: 16, height: 16, fps: 30 };

/** Turns raw frames into a video, through ffmpeg. */
export class VideoEncoder {
  private ffmpeg: Ffmpeg | undefined;

  constructor(private readonly codec: Codec) {}

  /** Encodes one tiny frame, so that a missing program or codec is told before any drawing. */
  async check(): Promise<void> {
    const { codec } = this;
    const ffmpeg = this.start([...encodingArguments(codec, TRIAL), '-f', 'null', devNull]);
    ffmpeg.stdout.resume();
    void ffmpeg.feed([new Uint8Array(4 * TRIAL.width * TRIAL.height)]);
    await ffmpeg.done.catch((cause: Error) => {
      const isAbsent = (cause.cause as NodeJS.ErrnoException | undefined)?.code === 'ENOENT';
      const problem = isAbsent ? 'there is no ffmpeg on the PATH' : cause.message;
      const advice = `${codec.name} needs ffmpeg with the encoder ${codec.encoder}; install it: ${HOW_TO_INSTALL}`;
      throw new Error(`${problem}. ${advice}`, { cause });
    });
  }

  /** ffmpeg is given the draft's temporary name, and never the user's. */
  async write(frames: AsyncIterable<Uint8Array>, clip: Clip, draft: Draft): Promise<void> {
    const { codec } = this;
    const file = draft.temporaryFile && resolve(draft.temporaryFile);
    const ffmpeg = this.start([...encodingArguments(codec, clip), ...containerArguments(codec, file)]);
    const fail = (cause: Error): never => {
      throw writeError(draft.destination.path, cause);
    };
    const passOn = async (): Promise<void> => {
      for await (const bytes of ffmpeg.stdout) if (!file) await draft.write(bytes);
    };
    const [tookAll] = await Promise.all([ffmpeg.feed(frames), passOn(), ffmpeg.done.catch(fail)]);
    if (!tookAll) fail(new Error('ffmpeg ended before the last frame'));
    if (file && statSync(file).size === 0) fail(new Error('ffmpeg wrote nothing'));
  }

  /** Resolves when no process is left. */
  async stop(): Promise<void> {
    await this.ffmpeg?.stop();
  }

  private start(args: readonly string[]): Ffmpeg {
    return (this.ffmpeg = new Ffmpeg(args));
  }
}
