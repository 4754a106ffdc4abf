/** A part of the editor that is bundled apart. By a script element, since a page on file:// can neither import nor fetch. */
export async function loadScript(name: string): Promise<void> {
  const script = Object.assign(document.createElement('script'), { src: name });
  await new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () =>
      reject(new Error(`the editor's ${name} did not load; is its server still running?`));
    document.head.append(script);
  }).finally(() => script.remove());
}
