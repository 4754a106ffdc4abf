/** The light of a time of day. Colours are sRGB. */
export interface Hour {
  readonly zenith: number;
  readonly horizon: number;
  readonly stars: number;
  readonly ground: number;
  /** From the sky, and what the ground gives back. */
  readonly ambient: { readonly sky: number; readonly ground: number; readonly intensity: number };
  /** Or the moon. */
  readonly sun: {
    readonly color: number;
    readonly intensity: number;
    readonly from: [number, number, number];
  };
  readonly bloom: number;
}

export const NIGHT: Hour = {
  zenith: 0x121829,
  horizon: 0x333c50,
  stars: 1,
  ground: 0x77787c,
  ambient: { sky: 0x93a5cc, ground: 0x30343f, intensity: 0.6 },
  sun: { color: 0xb9cbf5, intensity: 0.6, from: [0.35, 0.7, 0.6] },
  bloom: 0.22,
};

export const DAY: Hour = {
  zenith: 0x2466c8,
  horizon: 0xa6c8ec,
  stars: 0,
  ground: 0x6b6860,
  ambient: { sky: 0xcfe2ff, ground: 0x8f8676, intensity: 1.3 },
  sun: { color: 0xfff1dc, intensity: 2.4, from: [0.6, 0.75, 0.35] },
  bloom: 0.12,
};
