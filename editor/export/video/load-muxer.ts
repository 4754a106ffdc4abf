/** By a script element, since a page on file:// can neither import nor fetch. */
export async function loadMuxer(): Promise<NonNullable<typeof iskraMux>> {
  if (!globalThis.iskraMux) {
    const script = Object.assign(document.createElement('script'), { src: 'muxer.js' });
    await new Promise((resolve, reject) => {
      script.onload = resolve;
      script.onerror = () =>
        reject(new Error("the editor's muxer.js did not load; is its server still running?"));
      document.head.append(script);
    }).finally(() => script.remove());
  }
  return globalThis.iskraMux!;
}
