export function truncated(format: string): Error {
  return new Error(`the ${format} file is truncated: it ends before the image does`);
}

/** `cause` is a phrase, or what a library threw. A library may quote the file, so only plain ASCII passes. */
export function damaged(format: string, cause: unknown): Error {
  const reason = (cause instanceof Error ? cause.message : String(cause)).replace(/[^ -~]/g, '?');
  return new Error(`the ${format} file is damaged: ${reason}`, { cause });
}
