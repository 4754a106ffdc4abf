import { MAX_PARTICLES } from '../../plan/limits.js';
import type { Conversion } from '../conversion.js';
import type { Span } from '../shared/numbers.js';
import { Section } from './sections.js';
import { IMAGE_HEADINGS, splitEmitters, type EmitterText } from './split.js';
import { timelineOf, type Timeline } from './timeline.js';

/** Runs from a draw of `low` to a draw of `high`, or to their sum if `relative`, as `scale` goes from 0 to 1. */
export interface Scaled {
  readonly key: string;
  readonly active: boolean;
  readonly low: Span;
  readonly high: Span;
  readonly relative: boolean;
  readonly scale: Timeline;
  /** libGDX asks whether there is more than one point, even if they are level. */
  readonly hasTimeline: boolean;
  /** Drawn for each particle, where it would otherwise be drawn for each cycle of the emitter. */
  readonly independent: boolean;
}

export type Source = ReturnType<typeof readEmitter>;

const MAX_POINTS = 1000;
const NONE: Span = [0, 0];
const ZERO = { low: NONE, high: NONE, relative: false, scale: timelineOf([0], [1]), hasTimeline: false };

const spanOf = (section: Section, name: string): Span => [
  section.number(`${name}Min`),
  section.number(`${name}Max`),
];

function placesOf(section: Section, conversion: Conversion): number[] {
  const places = section.numbers('timeline', 1, MAX_POINTS);
  let latest = -Infinity;
  const ordered = places.map((place) => (latest = Math.max(latest, place)));
  if (ordered.some((place, i) => place !== places[i])) {
    const reason = 'its points are out of order, so an early one waits for the one before it';
    conversion.lose(`${section.key}.timeline`, 'approximated', reason);
  }
  return ordered;
}

function readScaled(section: Section, active: boolean, conversion: Conversion): Scaled {
  const common = { key: section.key, active, independent: section.optionalFlag('independent') };
  if (!active) return { ...common, ...ZERO };
  const [low, high, relative] = [spanOf(section, 'low'), spanOf(section, 'high'), section.flag('relative')];
  const scaling = section.numbers('scaling', 1, MAX_POINTS);
  const places = placesOf(section, conversion);
  if (scaling.length < places.length)
    section.refuse('scalingCount', `the timeline has ${places.length} points, and each needs a scaling`);
  const scale = timelineOf(places, scaling);
  return { ...common, low, high, relative, scale, hasTimeline: places.length > 1 };
}

function readTint(section: Section, conversion: Conversion): Timeline[] {
  const colors = section.numbers('colors', 3, 3 * MAX_POINTS);
  const places = placesOf(section, conversion);
  if (colors.length < 3 * places.length)
    section.refuse('colorsCount', `the timeline has ${places.length} points, and each needs three numbers`);
  const channel = (offset: number): number[] => places.map((_, i) => colors[3 * i + offset]);
  return [0, 1, 2].map((offset) => timelineOf(places, channel(offset)));
}

function readShape(section: Section) {
  const type = section.choice('shape', ['point', 'line', 'square', 'ellipse']);
  const edges = type === 'ellipse' && section.flag('edges');
  const side = type === 'ellipse' ? section.choice('side', ['both', 'top', 'bottom']) : 'both';
  return { type, edges, side } as const;
}

const readCount = (section: Section) => ({
  min: section.count('min', 0, MAX_PARTICLES),
  max: section.count('max', 0, MAX_PARTICLES),
});

const readOptions = (section: Section) => ({
  attached: section.flag('attached'),
  continuous: section.flag('continuous'),
  aligned: section.flag('aligned'),
  additive: section.flag('additive'),
  behind: section.flag('behind'),
  premultipliedAlpha: section.optionalFlag('premultipliedAlpha'),
  spriteMode: section.has('spriteMode')
    ? section.choice('spriteMode', ['single', 'random', 'animated'])
    : ('single' as const),
});

function readEmitter({ name, blocks, end }: EmitterText, isLast: boolean, conversion: Conversion) {
  const unread = new Map(blocks);
  const lastTitle = isLast ? [...blocks.keys()].at(-1) : undefined;
  const isCutShort = isLast && !IMAGE_HEADINGS.some((title) => blocks.has(title));

  /** The first title is today's, and the second an older one. */
  function take(...titles: string[]) {
    const title = titles.find((title) => blocks.has(title)) ?? titles[0];
    const [key, block] = [`${name}.${title}`, blocks.get(title)];
    const cause = isCutShort ? 'the file ends before this section' : 'this section is missing';
    if (!block) return conversion.refuse(key, cause, end);
    unread.delete(title);
    return { ...block, key, endsFile: title === lastTitle };
  }
  function read<Result>(reader: (section: Section) => Result, ...titles: string[]): Result {
    const { key, heading, lines, endsFile } = take(...titles);
    const section = new Section(key, heading, lines, endsFile, conversion);
    const result = reader(section);
    section.loseUnread();
    return result;
  }
  const always = (section: Section): Scaled => readScaled(section, true, conversion);
  const optional = (section: Section): Scaled => readScaled(section, section.flag('active'), conversion);
  const low = (section: Section): Span => spanOf(section, 'low');
  const optionalLow = (section: Section): Span => (section.flag('active') ? low(section) : NONE);
  // An offset is saved with a high end and a timeline, which libGDX never uses.
  const offset = (section: Section): Span =>
    section.has('highMin') ? optional(section).low : optionalLow(section);

  const source = {
    name,
    delay: read(optionalLow, 'Delay'),
    duration: read(low, 'Duration'),
    count: read(readCount, 'Count'),
    emission: read(always, 'Emission'),
    life: read(always, 'Life'),
    lifeOffset: read(optional, 'Life Offset'),
    xOffset: read(offset, 'X Offset'),
    yOffset: read(offset, 'Y Offset'),
    shape: read(readShape, 'Spawn Shape'),
    spawnWidth: read(always, 'Spawn Width'),
    spawnHeight: read(always, 'Spawn Height'),
    xScale: read(always, 'X Scale', 'Scale'),
    yScale: blocks.has('X Scale') ? read(optional, 'Y Scale') : undefined,
    velocity: read(optional, 'Velocity'),
    angle: read(optional, 'Angle'),
    rotation: read(optional, 'Rotation'),
    wind: read(optional, 'Wind'),
    gravity: read(optional, 'Gravity'),
    tint: read((section) => readTint(section, conversion), 'Tint'),
    transparency: { ...read(always, 'Transparency'), relative: false },
    options: read(readOptions, 'Options'),
  };
  const { key, lines } = take(...IMAGE_HEADINGS);
  for (const title of unread.keys())
    conversion.lose(`${name}.${title}`, 'dropped', 'libGDX reads no such section here');
  return { ...source, images: { key, names: lines.map(({ text }) => text) } };
}

export function readEmitters(text: string, conversion: Conversion): Source[] {
  const emitters = splitEmitters(text, conversion);
  return emitters.map((emitter, i) => readEmitter(emitter, i === emitters.length - 1, conversion));
}
