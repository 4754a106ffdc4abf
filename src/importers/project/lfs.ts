import { latin1 } from '../../images/bytes.js';

export const isLfsPointer = (bytes: Uint8Array): boolean =>
  /^(\xef\xbb\xbf)?version https:\/\/git-lfs/.test(latin1(bytes, 0, 32));

export const LFS_POINTER = 'a Git LFS pointer, and not the file that it stands for; run "git lfs pull"';
