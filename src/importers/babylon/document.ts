import type { Conversion } from '../conversion.js';
import { readSceneJson } from '../shared/json.js';
import { Reader } from '../shared/reader.js';

const NODE_SET =
  'this is a set of the Node Particle Editor, a graph of blocks, which cannot be imported; ' +
  'make the effect as a plain ParticleSystem, and save what its serialize() gives';

export interface Document {
  readonly root: Reader;
  readonly kind: 'system' | 'set' | 'scene';
  readonly systems: readonly Reader[];
}

/** The snippet server keeps JSON as text within JSON, twice over. */
function unwrapped(field: Reader, conversion: Conversion): Reader {
  if (typeof field.data !== 'string') return field;
  try {
    return new Reader(conversion, JSON.parse(field.data), field.key);
  } catch {
    return field.refuse('the text is not valid JSON');
  }
}

function contentOf(file: Reader, conversion: Conversion): Reader {
  const payload = file.get('jsonPayload').exists ? unwrapped(file.get('jsonPayload'), conversion) : file;
  if (payload.get('nodeParticle').exists) payload.get('nodeParticle').refuse(NODE_SET);
  if (payload.get('particleSystem').exists) return unwrapped(payload.get('particleSystem'), conversion);
  if (payload === file || payload.get('systems').exists || payload.get('capacity').exists) return payload;
  return payload.refuse(
    payload.get('code').exists
      ? 'this snippet is the code of a playground; run it, and save what serialize() gives for its particle system'
      : 'this snippet holds no particle system',
  );
}

export function readDocument(text: string, conversion: Conversion): Document {
  const root = contentOf(new Reader(conversion, readSceneJson(text, conversion)), conversion);
  if (root.get('blocks').exists) root.refuse(NODE_SET);
  if (['capacity', 'minEmitPower', 'particleEmitterType'].some((key) => root.get(key).exists))
    return { root, kind: 'system', systems: [root] };
  const kind = root.get('systems').exists ? 'set' : 'scene';
  const systems = root.get(kind === 'set' ? 'systems' : 'particleSystems').items();
  if (systems.length === 0)
    conversion.refuse(
      '',
      `this Babylon.js ${kind} has no particle systems; if a script makes them, save what their serialize() gives`,
    );
  return { root, kind, systems };
}
