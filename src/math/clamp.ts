/** If `least` is above `most`, the result is `most`. */
export const clamp = (x: number, least: number, most: number): number => Math.min(Math.max(x, least), most);

export const clamp01 = (x: number): number => clamp(x, 0, 1);
