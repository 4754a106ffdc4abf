import open from 'open';
import { note } from '../report.js';

export function openBrowser(address: string): void {
  const fail = () => note('no browser could be started; open the address yourself');
  open(address).then((opener) => opener.on('exit', (status) => status && fail()), fail);
}
