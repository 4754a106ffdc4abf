/**
 * Takes one sample from each source in turn, `rounds` times over, so that a slow spell of the machine
 * falls on all of them alike. Each round starts one source later, so that none is always first.
 */
export async function interleave<T>(rounds: number, sources: (() => Promise<T>)[]): Promise<T[][]> {
  const samples = sources.map((): T[] => []);
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < sources.length; turn++) {
      const source = (round + turn) % sources.length;
      samples[source].push(await sources[source]());
    }
  }
  return samples;
}

export function quantile(samples: number[], fraction: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const place = fraction * (sorted.length - 1);
  const below = sorted[Math.floor(place)];
  return below + (sorted[Math.ceil(place)] - below) * (place % 1);
}
