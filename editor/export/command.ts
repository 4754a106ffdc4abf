import type { SheetOptions } from 'iskra/bake';

/** For a POSIX shell. A file's name may hold anything. */
const quoted = (word: string): string =>
  /^[\w./:@,=+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

const asPath = (name: string): string => (name.startsWith('-') ? `./${name}` : name);
const listed = (numbers: ArrayLike<number>): string =>
  Array.from(numbers, (x) => Number(x.toPrecision(7))).join();

interface Names {
  readonly input: string;
  readonly output: string;
  /** As it was typed, such as `30000/1001`. */
  readonly rate: string;
  readonly isStill: boolean;
}

/** The command that makes the same export. */
export function commandOf(options: SheetOptions, { input, output, rate, isStill }: Names): string {
  const { width, height, start, background, view, camera, params = {}, emit = [] } = options;
  const flags: [flag: string, value: unknown][] = [
    isStill ? ['time', String(start)] : ['duration', options.duration],
    ['start', !isStill && start],
    ['fps', (!isStill || options.shutter) && rate.replaceAll(' ', '')],
    ['loop', options.loop],
    ['size', `${width}x${height}`],
    ['background', background && (background[3] === 0 ? 'transparent' : background[0] === 1 && 'white')],
    ['seed', options.seed],
    ['view', view && listed([...view.center, view.height])],
    ['fit', options.fit],
    ['camera', camera && listed(camera.position)],
    ['look-at', camera?.target && listed(camera.target)],
    ['fov', camera?.fov],
    ['orthographic', camera?.orthographic],
    ['pixel-ratio', options.pixelRatio],
    ['shutter', options.shutter],
    ['position', options.position],
    ['rotation', options.rotation],
    ['trim', options.trim],
    ['max-size', options.maxSize],
    ...Object.entries(params).map(([name, value]): [string, string] => ['param', `${name}=${String(value)}`]),
    ...emit.map(({ emitter, count, time = 0 }): [string, string] => [
      'emit',
      `${emitter}:${count}@${listed([time])}`,
    ]),
  ];
  const words = flags
    .filter(([, value]) => value)
    .flatMap(([flag, value]) => (value === true ? `--${flag}` : [`--${flag}`, String(value)]));
  return ['iskra', isStill ? 'render' : 'bake', asPath(input), '-o', asPath(output), ...words]
    .map(quoted)
    .join(' ');
}
