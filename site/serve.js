import { context } from 'esbuild';

/** Serves a folder on loopback. Without a port, it takes the first free one from 8000. */
export async function serve(folder, port) {
  const server = await context({});
  const address = await server.serve({ host: '127.0.0.1', servedir: folder, ...(port && { port }) });
  return { origin: `http://127.0.0.1:${address.port}`, close: () => server.dispose() };
}
