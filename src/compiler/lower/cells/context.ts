import type { Finding, Path } from '../../../messages/errors.js';
import type { Params } from '../../../plan/params.js';
import { Data } from '../../ir/data.js';

export interface CellContext {
  readonly name: string;
  readonly path: Path;
  readonly params: Params;
  readonly data: Data;
  report(finding: Finding): void;
}

/** Reports a mistake at a path within the emitter. */
export type Refuse = (path: Path, message: string) => void;
