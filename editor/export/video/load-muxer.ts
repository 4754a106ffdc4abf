import { loadScript } from '../../load-script.js';

export async function loadMuxer(): Promise<NonNullable<typeof iskraMux>> {
  if (!globalThis.iskraMux) await loadScript('muxer.js');
  return globalThis.iskraMux!;
}
