export type Methods = Record<string, (...args: never[]) => unknown>;
export type Request = { method: string; args: unknown[] };
export type Reply = { value: unknown } | { error: string };

/** The child's half of `startProbe`: answers the parent's calls, and ends when the parent lets go. */
export function serve(methods: Methods): void {
  const reply = (message: Reply) => process.send!(message);
  process.on('message', async ({ method, args }: Request) => {
    try {
      reply({ value: await methods[method](...(args as never[])) });
    } catch (error) {
      reply({ error: (error instanceof Error && error.stack) || String(error) });
    }
  });
  process.on('disconnect', () => process.exit());
}
