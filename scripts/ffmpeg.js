// Finds the ffmpeg that the tests of video need. Run as a script, it installs Debian's where it can.
import { fileURLToPath } from 'node:url';
import { installPackages, onPath } from './debian.js';

export const hasFfmpeg = () => ['ffmpeg', 'ffprobe'].every((name) => onPath([name, `${name}.exe`]));

export const NO_FFMPEG =
  'The tests of video need ffmpeg on the PATH (on Debian: sudo apt-get install ffmpeg).';

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (!hasFfmpeg()) installPackages('ffmpeg', ['ffmpeg']);
  if (!hasFfmpeg()) {
    console.error(NO_FFMPEG);
    process.exitCode = 1;
  }
}
