/** Runs in the page, and takes over its clock. */
function holdFrames() {
  if (window.pictureAt) return;
  let now = 0;
  window.waiting = [];
  window.requestAnimationFrame = (callback) => window.waiting.push(callback);
  const frame = () => window.waiting.splice(0).forEach((callback) => callback(now));

  window.pictureAt = (seconds) => {
    const canvas = document.querySelector('canvas');
    const gl = canvas.getContext('webgl2');
    // Frames on the way are not looked at, so a software GPU is spared their pixels.
    gl.enable(gl.RASTERIZER_DISCARD);
    for (; now < 1000 * seconds - 0.001; now = Math.min(now + 50, 1000 * seconds)) frame();
    gl.disable(gl.RASTERIZER_DISCARD);
    frame();
    return canvas.toDataURL().split(',')[1];
  };
}

/** Opens a step of the tutorial in a Playwright page. The result plays on to a time, and gives a PNG. */
export async function openStep(page, url) {
  await page.addInitScript(holdFrames);
  await page.goto(url);
  await page.waitForFunction(() => window.waiting.length > 0, null, { polling: 50, timeout: 90_000 });
  return async (seconds) =>
    Buffer.from(await page.evaluate((time) => window.pictureAt(time), seconds), 'base64');
}
