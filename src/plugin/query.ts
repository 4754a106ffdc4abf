/** An import that asks for a compiled effect. A bundler may add words of its own to the query. */
export const QUERY = /[?&]iskra(?:&[^?]*)?$/;

/** A module's file. webpack puts a null before a `#` in a path. */
export const fileOf = (id: string): string => id.replace(/\?[^?]*$/, '').replaceAll('\0', '');
