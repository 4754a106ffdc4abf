// The text over the three.js and PixiJS games.
export const wantsWebgpu = new URLSearchParams(location.search).has('webgpu');

/** Marks the API that really runs: both hosts fall back to WebGL where there is no WebGPU. */
export function showApi(isWebgpu) {
  document.querySelector(`nav a[href="?${isWebgpu ? 'webgpu' : 'webgl'}"]`).ariaCurrent = 'true';
}

export function showCounts(counts) {
  for (const [id, count] of Object.entries(counts)) document.getElementById(id).textContent = count;
}
