// For `node --require`: makes Node treat signals and held files as it does on Windows.
/* eslint-disable @typescript-eslint/no-require-imports */
const fs = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');
const { basename } = require('node:path');

Object.defineProperty(process, 'platform', { value: 'win32' });

const failure = (code, words, syscall) =>
  Object.assign(new Error(`${code}: ${words}, ${syscall}`), { code, syscall });

// As libuv's uv_kill there: four signals end the process at once with status 1, and the others do not exist.
process.kill = (_pid, signal = 'SIGTERM') => {
  if (['SIGINT', 'SIGTERM', 'SIGQUIT', 'SIGKILL'].includes(signal)) process.reallyExit(1);
  throw failure('ENOSYS', 'function not implemented', 'kill');
};

// Each file whose name matches HELD is refused for its first HELD_MS milliseconds.
const { HELD, HELD_MS = 100 } = process.env;
const firstTried = new Map();

function refuseWhileHeld(path, ...cause) {
  if (!HELD || !new RegExp(HELD).test(basename(String(path)))) return;
  if (!firstTried.has(path)) firstTried.set(path, Date.now());
  if (Date.now() < firstTried.get(path) + Number(HELD_MS)) throw failure(...cause);
}

const { renameSync, rmSync } = fs;
const { open } = fs.promises;
fs.renameSync = (from, to) => {
  refuseWhileHeld(to, 'EPERM', 'operation not permitted', 'rename');
  renameSync(from, to);
};
fs.rmSync = (path, options) => {
  refuseWhileHeld(path, 'EBUSY', 'resource busy or locked', 'unlink');
  rmSync(path, options);
};
fs.promises.open = async (path, flags) => {
  refuseWhileHeld(path, 'EBUSY', 'resource busy or locked', 'open');
  return open(path, flags);
};
syncBuiltinESMExports();
