// A colour's number in the terminal's palette of 256 or of 16.

/** The levels of xterm's colour cube are 0, then 95 to 255 in steps of 40. */
const cubeStep = (value: number) => (value < 48 ? 0 : value < 115 ? 1 : ((value - 35) / 40) | 0);
const cubeLevel = (step: number) => (step === 0 ? 0 : 55 + 40 * step);

/** The nearest in the cube or the ramp of greys. The first 16 are left alone, since themes change them. */
export function nearestOf256(color: number): number {
  const red = color >> 16;
  const green = (color >> 8) & 0xff;
  const blue = color & 0xff;
  const r = cubeStep(red);
  const g = cubeStep(green);
  const b = cubeStep(blue);
  const greyStep = Math.max(0, Math.min(23, Math.round(((red + green + blue) / 3 - 8) / 10)));
  const grey = 8 + 10 * greyStep;
  const toCube = (red - cubeLevel(r)) ** 2 + (green - cubeLevel(g)) ** 2 + (blue - cubeLevel(b)) ** 2;
  const toGrey = (red - grey) ** 2 + (green - grey) ** 2 + (blue - grey) ** 2;
  return toGrey < toCube ? 232 + greyStep : 16 + 36 * r + 6 * g + b;
}

const [BLACK, WHITE, BRIGHT] = [0, 7, 8];
const BRIGHT_FROM = 216;

/**
 * Matches by hue, not by distance: themes differ in all else, and the nearest colour to a dying ember would be black.
 * A foreground is black only if it nearly is, so that it shows. A dim background is black, so that it does not stand
 * out.
 */
export function nearestOf16(color: number, isInk: boolean): number {
  const red = color >> 16;
  const green = (color >> 8) & 0xff;
  const blue = color & 0xff;
  const most = Math.max(red, green, blue);
  const least = Math.min(red, green, blue);
  if (most < (isInk ? 24 : 80)) return BLACK;
  if (most - least < most / 3) return most < 150 ? BRIGHT + BLACK : most < 235 ? WHITE : BRIGHT + WHITE;

  const middle = (most + least) / 2;
  const hue = +(red > middle) + 2 * +(green > middle) + 4 * +(blue > middle);
  // By the weaker of two channels, which makes orange the dark yellow.
  const median = red + green + blue - most - least;
  return (median > middle ? median : most) >= BRIGHT_FROM ? BRIGHT + hue : hue;
}
