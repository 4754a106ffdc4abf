import type Sharp from 'sharp';

export async function loadSharp(): Promise<typeof Sharp> {
  // Named by a variable, so that a bundler leaves it out: native code does not load from a bundle.
  const name = 'sharp';
  try {
    return (await import(/* webpackIgnore: true */ /* @vite-ignore */ name)).default;
  } catch (cause) {
    const advice = 'install it beside the program, with its optional dependencies';
    throw new Error(`the package "sharp", which reads and writes images, did not load; ${advice}`, { cause });
  }
}
