import { useState } from 'preact/hooks';
import { Button, Dialog, Select } from '../../ui/index.js';
import { ask } from '../ask.js';
import { NumberedLines } from '../dialog-parts.js';
import type { OpenFile } from '../open-file.js';
import { reencode } from './reencode.js';

/** The first is the one that the file is shown in. */
const ENCODINGS = Object.entries({
  'windows-1252': 'Western (Windows-1252)',
  'windows-1250': 'Central European (Windows-1250)',
  'windows-1251': 'Cyrillic (Windows-1251)',
  'koi8-r': 'Cyrillic (KOI8-R)',
  'windows-1253': 'Greek (Windows-1253)',
  'windows-1254': 'Turkish (Windows-1254)',
  'windows-1255': 'Hebrew (Windows-1255)',
  'windows-1256': 'Arabic (Windows-1256)',
  'windows-1257': 'Baltic (Windows-1257)',
  'windows-1258': 'Vietnamese (Windows-1258)',
  'windows-874': 'Thai (Windows-874)',
  macintosh: 'Western (Mac)',
  shift_jis: 'Japanese (Shift JIS)',
  gbk: 'Simplified Chinese (GBK)',
  big5: 'Traditional Chinese (Big5)',
  'euc-kr': 'Korean (EUC-KR)',
  'utf-8': 'Damaged UTF-8',
}).map(([value, label]) => ({ value, label }));

interface Props {
  file: OpenFile;
  text: string;
  answer(copy?: string): void;
}

function EncodingDialog({ file: { name, bytes }, text, answer }: Props) {
  const [encoding, setEncoding] = useState(ENCODINGS[0].value);
  const copy = reencode(text, bytes!, encoding);
  const lines = copy.split('\n');
  const doubtful = [...lines.keys()].filter((i) => /\P{ASCII}/u.test(lines[i]));
  return (
    <Dialog
      title="The file is not UTF-8"
      class="file-dialog"
      width={520}
      onClose={() => answer()}
      actions={
        <>
          <Button onClick={() => answer()}>Cancel</Button>
          <Button variant="primary" onClick={() => answer(copy)}>
            Save a copy
          </Button>
        </>
      }
    >
      <p>
        Saving over <b>{name}</b> could ruin its letters, so it stays as it is. You can save a copy in UTF-8.
        Choose the encoding in which these lines read correctly.
      </p>
      <Select label="Encoding of the file" value={encoding} options={ENCODINGS} onChange={setEncoding} />
      <pre class="lines" tabIndex={0} aria-label="Lines as they will be saved">
        <NumberedLines lines={lines} shown={doubtful} />
      </pre>
    </Dialog>
  );
}

/** Gives the text for a copy, with the file's own words read in the encoding that the user chooses. */
export const askAboutEncoding = (file: OpenFile, text: string) =>
  ask<string | undefined>((answer) => <EncodingDialog file={file} text={text} answer={answer} />);
