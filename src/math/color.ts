export type Rgba = [red: number, green: number, blue: number, alpha: number];

/** Reads `#rgb`, `#rgba`, `#rrggbb` or `#rrggbbaa`, in either case, as numbers in 0..1. */
export function parseHexColor(text: string): Rgba | undefined {
  if (!/^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(text)) return undefined;
  const digits = text.length <= 5 ? text.slice(1).replace(/./g, '$&$&') : text.slice(1);
  const channel = (at: number): number => parseInt(digits.slice(at, at + 2) || 'ff', 16) / 255;
  return [channel(0), channel(2), channel(4), channel(6)];
}
