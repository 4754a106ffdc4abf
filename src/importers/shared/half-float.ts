/** A 16-bit float, with its low byte first. */
export function halfAt(view: DataView, offset: number): number {
  const bits = view.getUint16(offset, true);
  const [exponent, fraction] = [(bits >> 10) & 31, (bits & 1023) / 1024];
  return (bits >> 15 ? -1 : 1) * (exponent ? (1 + fraction) * 2 ** (exponent - 15) : fraction * 2 ** -14);
}
