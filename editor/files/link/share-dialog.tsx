import { Copy } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import { text } from '../../document/document.js';
import { copy } from '../../export/copy.js';
import { Button, Dialog } from '../../ui/index.js';
import { ask } from '../ask.js';
import { withAssetsEmbedded } from '../assets/assets.js';
import { MAX_LINK_LENGTH, pack } from './link.js';
import { stemOf } from '../names.js';
import { openFile } from '../open-file.js';
import { fileNames, outsideNames, readUsedAssets } from '../assets/read.js';
import { isServed } from '../server.js';
import { inTurn } from '../tasks.js';

interface Link {
  readonly data: string;
  readonly carried: readonly string[];
}

/** With as many of its images as fit, the smallest first. */
async function makeLink(): Promise<Link> {
  const assets = [...(await readUsedAssets())].sort(([, a], [, b]) => a.length - b.length);
  const source = text.peek();
  let data = await pack(source).catch((cause: Error) => {
    throw new Error(`${cause.message}, and this effect needs more; send it as a file`, { cause });
  });
  const carried = new Map<string, Uint8Array>();
  for (const [name, bytes] of assets) {
    const larger = await pack(withAssetsEmbedded(source, new Map(carried).set(name, bytes))).catch(() => {});
    if (!larger) break;
    if (larger !== data) carried.set(name, bytes);
    data = larger;
  }
  return { data, carried: [...carried.keys()] };
}

function ShareDialog({ data, carried, close }: Link & { close(): void }) {
  const block = useRef<HTMLPreElement>(null);
  const left = fileNames.value.filter((name) => !carried.includes(name));
  const hasUrls = outsideNames.value.length > fileNames.value.length;
  // A server's address holds the token that guards the user's files.
  const page = isServed ? '' : location.href.replace(/[?#].*/, '');
  return (
    <Dialog
      title="Share as a link"
      class="file-dialog"
      width={560}
      onClose={close}
      actions={
        <Button variant="primary" icon={Copy} autofocus onClick={() => copy(block.current!)}>
          Copy
        </Button>
      }
    >
      <p>
        The link holds the whole text, comments too, and nothing is uploaded. It takes{' '}
        {data.length.toLocaleString('en')} of {MAX_LINK_LENGTH.toLocaleString('en')} characters.
        {isServed &&
          ' This editor has a private address, so add the link to the end of the address of any other.'}
      </p>
      <pre ref={block} class="lines link" tabIndex={0} role="region" aria-label="Link">
        {`${page}#${new URLSearchParams({ name: stemOf(openFile.value.name), effect: data })}`}
      </pre>
      {carried.length > 0 && (
        <p>
          It carries <b>{carried.join(', ')}</b>.
        </p>
      )}
      {left.length > 0 && (
        <p role="alert">
          The link cannot carry <b>{left.join(', ')}</b>, and the effect does not play without that. Send it
          too, to be dropped on the page, or send the file from “Download a copy”.
        </p>
      )}
      {hasUrls && <p>What the effect names by a URL is fetched only if the other person allows it.</p>}
    </Dialog>
  );
}

export const share = () =>
  inTurn('make a link', async () => {
    const link = await makeLink();
    ask((close) => <ShareDialog {...link} close={close} />);
  });
