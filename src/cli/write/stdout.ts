/** Takes each piece only when the reader has room for the one before. The handler of stdout's errors ends the process. */
export async function writeToStdout(pieces: AsyncIterable<Uint8Array>): Promise<void> {
  for await (const piece of pieces) {
    const failure = await new Promise((resolve) => process.stdout.write(piece, resolve));
    if (failure) return;
  }
}
