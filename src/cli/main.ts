#!/usr/bin/env node
import { CommanderError } from 'commander';
import { createProgram } from './program.js';
import { BAD_USAGE, reportFailure } from './report.js';

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, is no failure.
    if (error.code !== 'EPIPE') reportFailure(error);
    process.exit();
  });
}

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
  else reportFailure(error);
}
