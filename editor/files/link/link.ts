// An effect in the fragment of an address, which a browser sends to no server: `#effect=DATA&name=fire`.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';

/** Of DATA. Mail and chat programs break longer links. */
export const MAX_LINK_LENGTH = 16_000;
const MAX_LINKED_BYTES = 256 * 1024;

const TOO_LONG = `a link holds at most ${MAX_LINK_LENGTH.toLocaleString('en')} characters`;
const TOO_LARGE = `a link holds an effect of at most ${MAX_LINKED_BYTES / 1024} KB`;

const streamOf = (bytes: Uint8Array) => new Blob([bytes as Uint8Array<ArrayBuffer>]).stream();

/** Throws if the text is past a limit. */
export async function pack(text: string): Promise<string> {
  const bytes = new TextEncoder().encode(text);
  if (bytes.length > MAX_LINKED_BYTES) throw new Error(TOO_LARGE);
  const packed = new Response(streamOf(bytes).pipeThrough(new CompressionStream('deflate')));
  const data = toBase64url(new Uint8Array(await packed.arrayBuffer()));
  if (data.length > MAX_LINK_LENGTH) throw new Error(TOO_LONG);
  return data;
}

export async function unpack(data: string): Promise<Uint8Array> {
  if (data.length > MAX_LINK_LENGTH) throw new Error(TOO_LONG);
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_LINKED_BYTES) controller.error();
      else controller.enqueue(chunk);
    },
  });
  try {
    const stream = streamOf(fromBase64url(data)).pipeThrough(new DecompressionStream('deflate'));
    return new Uint8Array(await new Response(stream.pipeThrough(limit)).arrayBuffer());
  } catch (cause) {
    const reason = size > MAX_LINKED_BYTES ? TOO_LARGE : 'it is cut short or damaged; copy the whole of it';
    throw new Error(reason, { cause });
  }
}
